import { LRUCache } from 'lru-cache';
import type { Profile } from '../../../shared/model/profile';
import type { Standing } from '../../game/match/standing';
import { turnHasBegun, type MatchState } from '../../game/match/state';
import type { Judge } from '../judge/judge';
import { phaseNumber } from '../turn/moves';
import { seatKey } from '../turn/shortcuts';
import { chancesBetweenTurns } from './betweenTurns';
import { formOf, type Form } from './form';
import { planTurn, type PlannedTurn } from './plannedTurn';

/**
 * A judge for any rules and any table. Between turns it treats the match as a race of players who each throw alone.
 * Within a turn it plays that turn out at its best against those values.
 */
export function estimateJudge(profile: Profile): Judge {
  let seated: MatchState['seats'] = [];
  let forms: readonly Form[] = [];
  const starts = new LRUCache<string, number[]>({ max: 4096 });
  const turns = new LRUCache<string, PlannedTurn>({ max: 4 });

  function atStart(standing: Standing): number[] {
    const key = keyOf(standing);
    let chances = starts.get(key);
    if (!chances) starts.set(key, (chances = chancesBetweenTurns(standing, forms)));
    return chances;
  }

  function sitDown({ seats }: MatchState): void {
    const known = seats.map(({ set, badge }, seat) =>
      set === seated[seat]?.set && badge === seated[seat].badge ? forms[seat]! : formOf({ profile, set, badge }),
    );
    seated = seats;
    if (known.length === forms.length && known.every((form, seat) => form === forms[seat])) return;
    forms = known;
    starts.clear();
    turns.clear();
  }

  return {
    exact: false,
    beforeThrow(state) {
      const { contenders, stage, waiting, turn } = state;
      if (contenders.length === 1) return state.seats.map((_, seat) => Number(seat === contenders[0]));
      sitDown(state);
      // A bank is judged by the very values that a throw is planned against, so that neither is favoured.
      // A play-off opens with no score to aim at, so that turn is played out.
      const opensPlayOff = stage === 'play-off' && waiting.length === contenders.length - 1;
      if (!turnHasBegun(state) && !opensPlayOff) return atStart(state);

      const { pace } = forms[turn.seat]!;
      const key = keyOf(state);
      let planned = turns.get(key);
      if (!planned?.covers(turn.stake)) turns.set(key, (planned = planTurn(state, pace, turn.stake, atStart)));
      return planned.chancesOf(turn.stake, phaseNumber(pace.graph, turn));
    },
  };
}

function keyOf({ seats, stage, round, contenders, waiting, turn }: Standing): string {
  let key = `${stage} ${round} ${contenders.join()} ${waiting.join()} ${turn.seat} ${turn.toBeat}`;
  for (const seat of seats) key += ` ${seatKey(seat)} ${seat.uses}`;
  return turn.offer ? `${key} ${turn.offer.dice} ${turn.offer.stake}` : key;
}
