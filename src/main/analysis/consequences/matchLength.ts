import type { MatchLength } from '../../../shared/api/editor';
import type { Profile } from '../../../shared/profile';
import { greatestDivisor } from '../turnTable';
import { endsOf, sizeOf, type TurnFlow } from './turnFlow';

export interface Flows {
  unit: number;
  onBoard: TurnFlow;
  /** For a player whose score is 0 or below. */
  opening: TurnFlow;
}

const UNFINISHED = 1e-10;
const MOST_WORK = 1.5e8;

/** The ends of a turn by the units still needed. From far enough away, the target makes no difference. */
function endsByNeed(flow: TurnFlow): (need: number) => Float64Array {
  const free = endsOf(flow);
  const known: Float64Array[] = [];
  return (need) => (need >= free.length ? free : (known[need] ??= endsOf(flow, need)));
}

/**
 * Follows the chance of every score, turn by turn, for a player who plays for points and banks on reaching the target.
 * Null where there are too many scores or turns to follow.
 */
export function matchLengthOf(
  { end: { target }, turn }: Profile,
  { unit, onBoard, opening }: Flows,
): MatchLength | null {
  const penalty = turn.farklePenalty ?? { after: 1, points: 0, floor: 0 };
  const step = [penalty.points, penalty.floor].reduce(greatestDivisor, unit);
  const places = Math.ceil((target - penalty.floor) / step);
  const needs = Math.min((target - penalty.floor) / unit, endsOf(onBoard).length);
  let work = (needs * sizeOf(onBoard)) / 4;
  if (work + places * penalty.after > MOST_WORK) return null;

  const endsOnBoard = endsByNeed(onBoard);
  const endsOpening = opening === onBoard ? endsOnBoard : endsByNeed(opening);
  const stride = unit / step;
  const fall = penalty.points / step;
  // By score, from the floor up, and within a score by the Farkles in a row.
  let chances = new Float64Array(places * penalty.after);
  chances[(-penalty.floor / step) * penalty.after] = 1;

  function afterOneTurn(): Float64Array<ArrayBuffer> {
    const next = new Float64Array(chances.length);
    for (let place = 0; place < places; place++) {
      const first = place * penalty.after;
      let here = 0;
      for (let farkles = 0; farkles < penalty.after; farkles++) here += chances[first + farkles] ?? 0;
      if (here === 0) continue;
      const score = penalty.floor + place * step;
      const need = Math.ceil((target - score) / unit);
      const ends = (score > 0 ? endsOnBoard : endsOpening)(need);
      for (let farkles = 0; farkles < penalty.after; farkles++) {
        const to = farkles + 1 < penalty.after ? first + farkles + 1 : Math.max(0, place - fall) * penalty.after;
        next[to] = (next[to] ?? 0) + (chances[first + farkles] ?? 0) * (ends[0] ?? 0);
      }
      const banks = Math.min(need, ends.length);
      for (let banked = 1; banked < banks; banked++) {
        const to = first + banked * stride * penalty.after;
        next[to] = (next[to] ?? 0) + here * (ends[banked] ?? 0);
      }
      work += banks;
    }
    work += next.length + 100;
    return next;
  }

  let [turns, roundsForTwo] = [0, 0];
  for (let playing = 1; playing > UNFINISHED; playing = chances.reduce((sum, chance) => sum + chance, 0)) {
    if (work > MOST_WORK) return null;
    turns += playing;
    roundsForTwo += playing ** 2;
    chances = afterOneTurn();
  }
  return { turns, roundsForTwo, exact: true };
}
