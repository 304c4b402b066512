import { sharedInts, sharedRoughFloats } from '../sharedArrays';
import { STRETCH, type Stretches } from './stretches';

/**
 * A bank clears the count of Farkles, so one seat's banks read only every third rung or so. This is a rough copy of just
 * those slots, for two players. It takes a sixth of the memory, which is what loading a turn waits for.
 */
export interface AfterBanks {
  /** By rung: its place in a line, or -1. The rungs of a rising stretch are next to each other. */
  placeOf: Int32Array;
  lineLength: number;
  /** By the rival's rung, and then by place. */
  chances: Float32Array;
}

/** Null where the stretches do not all pass over the same rungs. */
export function afterBanksOf({ all }: Stretches, rungs: number, rivalRungs: number): AfterBanks | null {
  const risings: [first: number, by: number, rows: number][] = [];
  for (let at = 0; at < all.length; at += STRETCH.length) {
    if (all[at + STRETCH.by]! > 0)
      risings.push([all[at + STRETCH.move]!, all[at + STRETCH.by]!, all[at + STRETCH.rows]!]);
  }
  const placeOf = sharedInts(rungs).fill(-1);
  for (const [first, by, rows] of risings) for (let row = 0; row < rows; row++) placeOf[first + row * by] = 0;
  let lineLength = 0;
  for (let rung = 0; rung < rungs; rung++) if (placeOf[rung] === 0) placeOf[rung] = lineLength++;
  const isDense = risings.every(
    ([first, by, rows]) => placeOf[first + (rows - 1) * by]! - placeOf[first]! === rows - 1,
  );
  return isDense ? { placeOf, lineLength, chances: sharedRoughFloats(lineLength * rivalRungs) } : null;
}
