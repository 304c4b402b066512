import type { Grade, GradedChoice, ReplayPoint, Slip } from '../../../shared/model/review';
import { apply } from '../../game/match/apply';
import { choicesOf, selectionsOf } from '../../game/match/choices';
import { handOf, placesOf } from '../../game/dice/hand';
import { describeDecision } from '../../game/view/narrate';
import type { Moment } from '../../game/match/replay';
import type { MatchState } from '../../game/match/state';
import { facesOf } from '../../game/scoring/tally';
import { sameChoice } from '../coach/hint';
import { reasonFor } from '../coach/reason';
import type { Yardstick } from './yardstick';

export function gradeOf(loss: number, { whole }: Pick<Yardstick, 'whole'>): Grade | null {
  const share = loss / whole;
  if (share >= 0.06) return 'blunder';
  if (share >= 0.03) return 'mistake';
  return share >= 0.015 ? 'doubtful' : null;
}

/** What the choice that led from one state to the other gave away. */
export function lossOf(yardstick: Yardstick, best: number, made: number, after: MatchState): number {
  // Points past the target are worth nothing to a player alone.
  if (yardstick.unit === 'points' && after.stage === 'over') return 0;
  // Two choices of equal worth can differ in their last digits.
  return best - made > 1e-12 * yardstick.whole ? best - made : 0;
}

/** The decision of this moment beside the best one, if it gave enough away to be graded. */
export function slipOf(yardstick: Yardstick, { event, before }: Moment, position: ReplayPoint): Slip[] {
  if (event.type !== 'keep') return [];
  const choices = gradeChoices(yardstick, before);
  const made = choices.find(({ dice, then }) => then === event.then && handOf(dice) === handOf(event.dice));
  const [best] = choices;
  if (!made?.grade || !best) return [];
  const [better, worse] = [best, made].map((choice) => sameChoice(before, choicesOf(before), choice));
  const reason = better ? reasonFor(before, better, worse) : best.text;
  const { round, turn } = before;
  const thrown = (turn.thrown?.faces ?? []).map((face, index) => ({ die: placesOf(turn.hand)[index] ?? 0, face }));
  return [{ position, seat: turn.seat, round, thrown, made: { ...made, grade: made.grade }, best, reason, choices }];
}

/** Every way to play the throw on the table, die by die, the best first. */
function gradeChoices(yardstick: Yardstick, state: MatchState): GradedChoice[] {
  const { seat, hand, thrown } = state.turn;
  const best = yardstick.valuesIn(state)[seat] ?? 0;
  const graded: GradedChoice[] = [];
  for (const { keep, kept } of thrown ? selectionsOf(hand, thrown.faces, thrown.keeps) : []) {
    for (const then of ['bank', 'roll'] as const) {
      const choice = { dice: placesOf(kept), then };
      const after = apply(state, { type: 'keep', ...choice });
      if (!after.ok) continue;
      const stake = state.turn.stake + keep.points;
      const loss = lossOf(yardstick, best, yardstick.valuesIn(after.value)[seat] ?? 0, after.value);
      const text = describeDecision(state, { type: 'keep', ...choice });
      graded.push({ ...choice, faces: facesOf(keep.tally), stake, text, loss, grade: gradeOf(loss, yardstick) });
    }
  }
  return graded.sort((a, b) => a.loss - b.loss);
}
