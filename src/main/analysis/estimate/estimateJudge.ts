import type { Profile } from '../../../shared/model/profile';
import { endTurn } from '../../game/match/endTurn';
import { compileScoring } from '../../game/scoring/scoring';
import { minimumBank } from '../turn/ruleNames';
import { seatToPlay, type MatchState, type Seat } from '../../game/match/state';
import type { Judge } from '../judge/judge';
import { turnTableOf } from '../turn/turnTable';
import { bankRows } from './bankRows';
import { bestTurn, type BestTurn } from './bestTurn';
import { chancesBetweenTurns, type Form } from './betweenTurns';
import { finishingOf } from './finishing';
import { paceOf } from './pace';
import { BONUS_HAND, buildTurnModel, ROWS } from './turnModel';

/** One turn of one position, with every seat's chances at each way that it can end. */
interface PlannedTurn {
  key: string;
  turn: BestTurn;
  banks: readonly (readonly number[])[];
  lost: readonly number[];
}

/**
 * A judge for any rules and any table. Between turns it treats the match as a race of players who each throw alone.
 * Within a turn it plays that turn out at its best against those values. A seat's dice are studied when first met.
 */
export function estimateJudge(profile: Profile): Judge {
  const forms = new Map<string, Form>();
  let planned: PlannedTurn | undefined;

  function formOf({ set }: Seat): Form {
    let form = forms.get(set.key);
    if (!form) {
      const pace = paceOf(profile, buildTurnModel(profile, turnTableOf(compileScoring(profile), set)));
      forms.set(set.key, (form = { pace, finishing: finishingOf(pace, profile.end.target, minimumBank(profile, 1)) }));
    }
    return form;
  }

  function plan(state: MatchState, base: number, key: string): PlannedTurn {
    const { pace } = formOf(seatToPlay(state));
    const { model } = pace;
    const { seat } = state.turn;
    const lost = chancesBetweenTurns(endTurn(state, 'farkle', 0), formOf);
    const banks = bankRows(state, pace, base, lost, (after) => chancesBetweenTurns(after, formOf));
    const own = Float64Array.from(banks, (chances) => chances[seat] ?? 0);
    return { key, turn: bestTurn(model, own, lost[seat] ?? 0), banks, lost };
  }

  return {
    exact: false,
    beforeThrow(state) {
      const {
        stake,
        hand,
        memory: { bonus = false },
      } = state.turn;
      if (state.contenders.length === 1) return state.seats.map((_, seat) => (seat === state.contenders[0] ? 1 : 0));
      // A bank is judged by the very values that a throw is planned against, so that neither is favoured.
      // A play-off opens with no score to aim at, so that turn is played out.
      const opensPlayOff = state.stage === 'play-off' && state.waiting.length === state.contenders.length - 1;
      if (stake === 0 && !opensPlayOff) return chancesBetweenTurns(state, formOf);

      const { step, indexOf } = formOf(seatToPlay(state)).pace.model;
      const base = stake - (stake % ((ROWS / 2) * step));
      const key = `${base} ${positionKey(state)}`;
      if (planned?.key !== key) planned = plan(state, base, key);
      const { turn, banks, lost } = planned;
      const ends = turn.endsOfThrow((stake - base) / step, bonus ? BONUS_HAND : (indexOf[hand] ?? 0));
      return lost.map((ifLost, seat) => {
        const win = ends.banked.reduce(
          (sum, chance, row) => sum + chance * (banks[row]?.[seat] ?? 0),
          ends.lost * ifLost,
        );
        return Math.min(1, win);
      });
    },
  };
}

function positionKey({ stage, turn, contenders, waiting, seats }: MatchState): string {
  const standings = seats.map(({ score, farkles, set }) => `${score},${farkles},${set.key}`);
  return [stage, turn.seat, contenders, waiting, ...standings].join(' ');
}
