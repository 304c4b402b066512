import type { Profile } from '../../../shared/model/profile';
import { bareStanding } from '../../game/match/standing';
import { seatToPlay, type MatchState, type Seat } from '../../game/match/state';
import type { Judge } from '../judge/judge';
import { phaseNumber } from '../turn/moves';
import { chancesBetweenTurns, type Form } from './betweenTurns';
import { finishingOf } from './finishing';
import { paceOf, ROWS } from './pace';
import { planTurn } from './plannedTurn';

/**
 * A judge for any rules and any table. Between turns it treats the match as a race of players who each throw alone.
 * Within a turn it plays that turn out at its best against those values. A seat's dice are studied when first met.
 */
export function estimateJudge(profile: Profile): Judge {
  const forms = new Map<string, Form>();
  let planned: { key: string; chancesOf: ReturnType<typeof planTurn> } | undefined;

  function formOf(seat: Seat): Form {
    let form = forms.get(seat.set.key);
    if (!form) {
      const pace = paceOf(seat);
      forms.set(seat.set.key, (form = { pace, finishing: finishingOf(pace, profile.end.target) }));
    }
    return form;
  }

  return {
    exact: false,
    beforeThrow(state) {
      const { stake } = state.turn;
      if (state.contenders.length === 1) return state.seats.map((_, seat) => (seat === state.contenders[0] ? 1 : 0));
      // A bank is judged by the very values that a throw is planned against, so that neither is favoured.
      // A play-off opens with no score to aim at, so that turn is played out.
      const opensPlayOff = state.stage === 'play-off' && state.waiting.length === state.contenders.length - 1;
      if (stake === 0 && !opensPlayOff) return chancesBetweenTurns(state, formOf);

      const { pace } = formOf(seatToPlay(state));
      const base = stake - (stake % ((ROWS / 2) * pace.step));
      const key = `${base} ${standingKey(state)}`;
      if (planned?.key !== key) {
        planned = { key, chancesOf: planTurn(state, pace, base, (after) => chancesBetweenTurns(after, formOf)) };
      }
      return planned.chancesOf(stake, phaseNumber(pace.graph, state.turn));
    },
  };
}

function standingKey(state: MatchState): string {
  return JSON.stringify({ ...bareStanding(state), profile: state.seats.map(({ set }) => set.key) });
}
