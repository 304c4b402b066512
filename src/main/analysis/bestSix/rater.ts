import type { Die } from '../../../shared/model/dice';
import type { Rating } from '../../../shared/model/diceBox';
import type { Profile } from '../../../shared/model/profile';
import { compileDice } from '../../game/dice/dice';
import type { TurnRules } from '../../game/turn/rules';
import { oddsOf } from '../turn/odds';
import { HandLibrary } from './handLibrary';
import { simpleTurnOf, type SimpleTurn } from './simpleTurn';
import { TurnSweep } from './turnSweep';

/** A mean turn is proved to within this many points. */
const TOLERANCE = 1e-6;

export type Rater = (set: readonly Die[]) => Rating;

/** Rates sets under one profile. What the quick rating cannot prove is left to the backward pass, as in `odds`. */
export function createRater(profile: Profile): Rater {
  const rules = { profile, set: compileDice(profile) };
  const turn = simpleTurnOf(rules);
  const quick = turn && quickRater(rules, turn);
  function plain(set: readonly Die[]): Rating {
    const { farkle, ...meanTurn } = oddsOf(profile, set);
    return { ...meanTurn, farkle: farkle[set.length]! };
  }
  return (set) => quick?.(set) ?? plain(set);
}

/** It shares the work between sets. */
function quickRater(rules: TurnRules, turn: SimpleTurn): (set: readonly Die[]) => Rating | null {
  const library = new HandLibrary(rules, turn.step);
  let table = new Float64Array(0);
  const tableOf = (size: number): Float64Array => (table.length === size ? table : (table = new Float64Array(size)));

  return (set) => {
    const hands = library.handsOf(set);
    const farkle = Math.min(1, hands.at(-1)!.farkle);
    const sweep = new TurnSweep(turn, hands, tableOf);
    for (
      let rows = Math.ceil(sweep.likelyTop() / turn.step) + 1;
      rows <= sweep.mostRows;
      rows = Math.ceil(rows * 1.5)
    ) {
      const { mean, slack } = sweep.from(rows);
      if (slack <= TOLERANCE) return { meanTurn: mean, farkle, exact: true };
    }
    return null;
  };
}
