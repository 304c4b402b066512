import type { Grade, GradedChoice } from '../../../shared/review';
import { apply } from '../../engine/apply';
import { selectionsOf } from '../../engine/choices';
import { placesOf } from '../../engine/hand';
import { describeChoice } from '../../engine/narrate';
import type { MatchState } from '../../engine/state';
import { facesOf } from '../../engine/tally';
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

/** Every way to play the throw on the table, die by die, the best first. */
export function gradeChoices(yardstick: Yardstick, state: MatchState): GradedChoice[] {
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
      const text = describeChoice(state, choice, stake);
      graded.push({ ...choice, faces: facesOf(keep.tally), stake, text, loss, grade: gradeOf(loss, yardstick) });
    }
  }
  return graded.sort((a, b) => a.loss - b.loss);
}
