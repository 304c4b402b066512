import type { MatchLength } from '../../../shared/protocol/channels/editor';
import type { FarklePenalty, Profile } from '../../../shared/model/profile';
import { greatestDivisor } from '../../game/scoring/greatestDivisor';
import { endsByNeed, endsOf } from './turnEnds';
import type { TurnFlow } from './turnFlow';

export interface Flows {
  unit: number;
  onBoard: TurnFlow;
  /** For a player whose score is 0 or below. */
  opening: TurnFlow;
}

/** The scores that a player can have, as rungs from the penalty's floor up to the target. */
interface Ladder {
  /** For each rung, the chance of each bank that falls short of the target. Bank 0 is a lost turn. */
  ends: Float64Array[];
  /** The rungs that a unit of points climbs, and that a penalty falls. */
  stride: number;
  fall: number;
  /** The Farkles in a row that bring the penalty. */
  after: number;
}

const NO_PENALTY: FarklePenalty = { after: 1, points: 0, floor: 0 };
const UNFINISHED = 1e-9;
const MOST_RUNGS = 50_000;
const MOST_WORK = 2e8;

/** The ends of a turn by the units still needed. From far enough away, the target makes no difference. */
function endsWithin(flow: TurnFlow, needs: number): (need: number) => Float64Array {
  const free = endsOf(flow);
  const near = endsByNeed(flow, Math.min(needs + 1, free.length));
  return (need) => near[need] ?? free;
}

/** `chances` go by rung, and within a rung by the Farkles in a row. Whoever reaches the target drops out. */
function afterOneTurn(chances: Float64Array, { ends: endsByRung, stride, fall, after }: Ladder): Float64Array {
  const next = new Float64Array(chances.length);
  endsByRung.forEach((ends, rung) => {
    const first = rung * after;
    let here = 0;
    for (let farkles = 0; farkles < after; farkles++) {
      const chance = chances[first + farkles] ?? 0;
      const to = farkles + 1 < after ? first + farkles + 1 : Math.max(0, rung - fall) * after;
      next[to] = (next[to] ?? 0) + chance * (ends[0] ?? 0);
      here += chance;
    }
    if (here === 0) return;
    for (let banked = 1, to = first + stride * after; banked < ends.length; banked++, to += stride * after) {
      next[to] = (next[to] ?? 0) + here * (ends[banked] ?? 0);
    }
  });
  return next;
}

/**
 * Follows the chance of every score, turn by turn, for a player who plays for points and banks on reaching the target.
 * Null where there are too many scores or turns to follow.
 */
export function matchLengthOf(
  { end: { target }, turn }: Profile,
  { unit, onBoard, opening }: Flows,
): MatchLength | null {
  const { after, points, floor } = turn.farklePenalty ?? NO_PENALTY;
  const step = [points, floor].reduce(greatestDivisor, unit);
  const rungs = Math.ceil((target - floor) / step);
  const needs = Math.ceil((target - floor) / unit);
  const near = Math.min(needs, endsOf(onBoard).length);
  if (rungs > MOST_RUNGS || near * Math.max(onBoard.chances.length, near * onBoard.width) > 2 * MOST_WORK) return null;

  const endsOnBoard = endsWithin(onBoard, needs);
  const endsOpening = opening === onBoard ? endsOnBoard : endsWithin(opening, needs);
  const ends = Array.from({ length: rungs }, (_, rung) => {
    const score = floor + rung * step;
    return (score > 0 ? endsOnBoard : endsOpening)(Math.ceil((target - score) / unit));
  });
  const ladder = { ends, stride: unit / step, fall: points / step, after };
  const mostTurns = MOST_WORK / ends.reduce((work, { length }) => work + length + after, 1000);

  let chances: Float64Array = new Float64Array(rungs * after);
  chances[(-floor / step) * after] = 1;
  const length = { turns: 0, roundsForTwo: 0, exact: true };
  for (let played = 0, playing = 1; playing > UNFINISHED; played++) {
    if (played > mostTurns) return null;
    length.turns += playing;
    length.roundsForTwo += playing ** 2;
    chances = afterOneTurn(chances, ladder);
    playing = chances.reduce((sum, chance) => sum + chance, 0);
  }
  return length;
}
