import { NEVER } from '../../kernel/RecipeBook';
import type { Ladder } from '../ladder';
import { FIRST_ENDING, FORBIDDEN, WINS } from '../moves';
import { STRETCH } from '../stretches';

/**
 * A ladder on which a bank of so many steps climbs as many rungs, and nothing else moves. The banks of one turn are then
 * those of the turn a rung higher, slid along by a row.
 */
export interface Slide {
  /** By stop: where it leads if it is flat, or else while it is barred. That is `STAYS`, `FORBIDDEN` or `WINS`. */
  otherwise: Int32Array;
  /** By rung and then by stop: the first row that it banks, or 1 if it is flat. */
  banksFrom: Int32Array;
  /** By rung: the highest of those. */
  unbarredFrom: Int32Array;
  /** By rung: the same number for neighbours whose stops bank from the same rows. */
  barring: Int32Array;
}

export const STAYS = 0;

/** Null where the ladder's moves are not of that kind. */
export function slideOf({ turns, moves, endings, stretches: { all, first } }: Ladder): Slide | null {
  if (turns.length > 1 || moves.throwsBelow.some((row) => row < NEVER)) return null;
  const { flat } = turns[0]!.part;
  const rungs = moves.top.length;
  const moveTo = (total: number): number =>
    total < rungs ? total : endings.length > 0 ? FIRST_ENDING - (total - rungs) : WINS;
  const otherwise = Int32Array.from(flat, (_, stop) => all[first[stop]! + STRETCH.move]!);
  if (otherwise.some((move) => move !== STAYS && move !== FORBIDDEN && move !== WINS)) return null;
  const banksFrom = new Int32Array(rungs * flat.length).fill(1);
  const unbarredFrom = new Int32Array(rungs);
  const barring = new Int32Array(rungs);

  for (let rung = 0, place = 0; rung < rungs; rung++) {
    const top = moves.top[rung]!;
    barring[rung] = rung > 0 ? barring[rung - 1]! : 0;
    for (let stop = 0; stop < flat.length; stop++, place++) {
      let at = first[place]!;
      if (all[at + STRETCH.move] !== (otherwise[stop] === STAYS ? rung : otherwise[stop])) return null;
      if (flat[stop]) continue;
      if (moves.to[moves.first[rung]! + stop * (top + 1) + top] !== WINS) return null;
      banksFrom[place] = all[at + STRETCH.rows]!;
      if (rung > 0 && banksFrom[place] !== banksFrom[place - flat.length]) barring[rung] = rung;
      unbarredFrom[rung] = Math.max(unbarredFrom[rung]!, banksFrom[place]!);
      for (let row = banksFrom[place]!; row < top; row += all[at + STRETCH.rows]!) {
        at += STRETCH.length;
        const move = all[at + STRETCH.move]!;
        const more = all[at + STRETCH.rows]! - 1;
        if (move !== moveTo(rung + row) || move + more * all[at + STRETCH.by]! !== moveTo(rung + row + more))
          return null;
      }
    }
  }
  return { otherwise, banksFrom, unbarredFrom, barring };
}
