import type { Hint, HintedChoice } from '../../../shared/model/hint';
import type { Choice } from '../../../shared/model/match';
import { formatPoints } from '../../../shared/text/words';
import type { LegalChoice } from '../../game/match/choices';
import { handOf, placesOf } from '../../game/dice/hand';
import { seatToPlay, type MatchState } from '../../game/match/state';
import { keepOf } from '../../game/match/play';
import { throwLabel } from '../../game/view/actions';
import { forPoints } from '../turn/forPoints';
import type { Judge } from '../judge/judge';
import { perfectOrder } from '../opponents/perfect';
import { facesKept } from './phrases';
import { reasonFor } from './reason';

/** `value` is the chooser's chance of winning, or for someone alone the turn's mean points. */
export type Valued = LegalChoice & { value: number };

/** Every legal choice, in the order in which the coach advises them. */
export function advisedOrder(judge: Judge, state: MatchState): Valued[] {
  if (!state.turn.thrown) return [];
  if (state.seats.length === 1) return rankByPoints(state);
  return perfectOrder(judge, state).map((choice) => ({ ...choice, value: choice.win }));
}

/** The choices for the throw on the table, ranked, with the reason for the best. Null with no throw on the table. */
export function hintFor(judge: Judge, state: MatchState): Hint | null {
  const alone = state.seats.length === 1;
  const ranked = advisedOrder(judge, state);
  const [best] = ranked;
  if (!best) return null;
  return {
    exact: alone ? forPoints(state).plan.exact : judge.exact,
    measure: alone ? 'points' : 'win',
    choices: ranked.map((choice) => hinted(state, choice, best)),
    reason: reasonFor(state, best, temptingOther(best, ranked)),
  };
}

/** The one of `choices` that comes to the same as `made`, which may have picked another of two equal dice. */
export function sameChoice<Listed extends Choice>(
  state: MatchState,
  choices: readonly Listed[],
  made: Choice,
): Listed | undefined {
  const { set } = seatToPlay(state);
  const keepIn = ({ dice }: Choice): unknown => keepOf(state.turn, handOf(dice));
  const leftBy = ({ dice }: Choice): unknown =>
    placesOf(state.turn.hand & ~handOf(dice))
      .map((place) => set.dice[place]?.kind)
      .sort()
      .join();
  return choices.find(
    (choice) =>
      choice.then === made.then &&
      keepIn(choice) === keepIn(made) &&
      (made.then === 'bank' || leftBy(choice) === leftBy(made)),
  );
}

function rankByPoints(state: MatchState): Valued[] {
  const { choices, enough, valueOf } = forPoints(state);
  const worthOf = (choice: LegalChoice): number => (choice === enough ? Number.MAX_VALUE : valueOf(choice));
  // Points past the target are worth nothing, so no throw is shown as better than the bank that gets there.
  const most = enough?.stake ?? Infinity;
  return choices
    .toSorted((a, b) => worthOf(b) - worthOf(a))
    .map((choice) => ({ ...choice, value: Math.min(most, valueOf(choice)) }));
}

/** What a player is most likely to do instead: keep all that scores, or else decide the other way. */
function temptingOther(best: Valued, ranked: readonly Valued[]): Valued | undefined {
  const most = Math.max(...ranked.map(({ stake }) => stake));
  const others = ranked.slice(1);
  return (
    others.find(({ then, stake }) => then === best.then && stake === most && stake > best.stake) ??
    others.find(({ then }) => then !== best.then) ??
    others[0]
  );
}

function hinted(state: MatchState, choice: Valued, best: Valued): HintedChoice {
  const { dice, then, stake, next, short, value } = choice;
  const bank = short ? 'End the turn' : `Bank ${formatPoints(stake)}`;
  const action = next ? throwLabel(next) : bank;
  return { dice, then, faces: facesKept(state, choice), stake, action, value, cost: Math.max(0, best.value - value) };
}
