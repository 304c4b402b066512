import type { Badge } from '../../../shared/model/badge';
import type { Die } from '../../../shared/model/dice';
import type { Rating } from '../../../shared/model/diceBox';
import type { Profile } from '../../../shared/model/profile';
import { compileDice } from '../../game/dice/dice';
import type { TurnRules } from '../../game/turn/rules';
import { oddsOf } from '../turn/odds';
import { HandLibrary, type LiveHand } from './handLibrary';
import { meanBelow, meanBelowAtOnce } from './meanBound';
import { simpleTurnOf, type SimpleTurn } from './simpleTurn';
import { TurnSweep } from './turnSweep';

/** A mean turn is proved to within this many points. */
const TOLERANCE = 1e-6;

/** The stakes for a rough bound and for a closer one, as shares of the mean turn to beat. */
const BOUNDING_STAKES = { rough: 0.7, closer: [0.3, 0.9, 2.2] };

/** A set whose mean is proved to be below `toBeat` is given only a bound on it, which is below that too. */
export type Rater = (set: readonly Die[], toBeat?: number) => Rating;

/** Rates sets under one profile. What the quick rating cannot prove is left to the backward pass, as in `odds`. */
export function createRater(profile: Profile, badge: Badge | null = null): Rater {
  const rules = { profile, set: compileDice(profile), badge };
  const turn = simpleTurnOf(rules);
  const quick = turn && quickRater(rules, turn);
  function plain(set: readonly Die[]): Rating {
    const { farkle, ...meanTurn } = oddsOf(profile, set, badge);
    return { ...meanTurn, farkle: farkle[set.length]! };
  }
  return (set, toBeat = 0) => quick?.(set, toBeat) ?? plain(set);
}

/** It shares the work between sets. */
function quickRater(rules: TurnRules, turn: SimpleTurn): (set: readonly Die[], toBeat: number) => Rating | null {
  const library = new HandLibrary(rules, turn.step);
  let table = new Float64Array(0);
  const tableOf = (size: number): Float64Array => (table.length === size ? table : (table = new Float64Array(size)));

  return (set, toBeat) => {
    const hands = library.handsOf(set);
    const farkle = Math.min(1, hands.at(-1)!.farkle);
    const bound = toBeat > 0 && toBeat < Infinity ? quickBound(turn, hands, toBeat - TOLERANCE) : null;
    if (bound !== null) return { meanTurn: bound, farkle, exact: true };
    const sweep = new TurnSweep(turn, hands, tableOf);
    const usual = Math.ceil(sweep.likelyTop() / turn.step) + 1;
    for (let rows = usual; rows <= sweep.mostRows; rows = Math.ceil(rows * 1.5)) {
      const { mean, slack } = sweep.from(rows);
      if (slack <= TOLERANCE) return { meanTurn: mean, farkle, exact: true };
    }
    return null;
  };
}

function quickBound(turn: SimpleTurn, hands: readonly LiveHand[], toBeat: number): number | null {
  const [rough, closer] = [BOUNDING_STAKES.rough * toBeat, BOUNDING_STAKES.closer.map((share) => share * toBeat)];
  return (
    meanBelowAtOnce(turn, hands, toBeat, rough) ??
    meanBelow(turn, hands, toBeat, [rough]) ??
    meanBelow(turn, hands, toBeat, closer)
  );
}
