import type { Die } from '../../../shared/model/dice';
import type { Rating } from '../../../shared/model/diceBox';
import type { Profile } from '../../../shared/model/profile';
import { HandLibrary } from './handLibrary';
import { LEAST_RISK, TurnSweep } from './turnSweep';

/** A mean turn is proved to within this many points. */
export const TOLERANCE = 1e-6;

export type Rater = (set: readonly Die[]) => Rating;

/** Rates sets under one profile, sharing the work between them. */
export function createRater(profile: Profile): Rater {
  const library = new HandLibrary(profile);
  const { unit } = library;
  let table = new Float64Array(0);
  const tableOf = (size: number): Float64Array => (table.length === size ? table : (table = new Float64Array(size)));

  return (set) => {
    const hands = library.handsOf(set);
    const farkle = Math.min(1, hands.at(-1)!.farkle);
    const sweep = new TurnSweep(profile.turn, unit, hands, tableOf);
    const top = sweep.likelyTop();
    if (top === Infinity) {
      const riskCouldHide = hands.some(({ chances }) => chances.some((chance) => chance > 0 && chance < LEAST_RISK));
      return { meanTurn: null, farkle, exact: !riskCouldHide };
    }
    for (let wanted = Math.ceil(top / unit) + 1; ; wanted = Math.ceil(wanted * 1.5)) {
      const rows = Math.min(wanted, sweep.mostRows);
      const { mean, doubt } = sweep.from(rows);
      const exact = doubt <= TOLERANCE;
      if (exact || rows === sweep.mostRows) return { meanTurn: mean, farkle, exact };
    }
  };
}
