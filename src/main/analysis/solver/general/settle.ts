import { Accelerator } from '../Accelerator';
import { outOfReach, unsettled } from '../limits';

/** Of a chance, or of the turns that a player alone needs. */
const SETTLED = { rivals: 1e-11, alone: 1e-9 };
/**
 * `stride` sweeps come between two guesses. A guess can land where a player alone would rather never finish, and then
 * the next is no better. Plain sweeps never go there, so later tries lean on them more.
 */
const TRIES = {
  rivals: [{ stride: 1, mostGuesses: 400 }],
  alone: [
    { stride: 1, mostGuesses: 25 },
    { stride: 4, mostGuesses: 50 },
    { stride: 16, mostGuesses: 50 },
  ],
};
const DEPTH = 8;
const SLOWNESS = 1e4;
const NUDGE = 1e-4;
const SWEEPS_TO_WEAR_OFF = 4;

/**
 * Sweeps a circle of turns until their chances stand still. `parts` are the numbers that a sweep reads and writes.
 * With more than two seats a choice can flip for ever, and then it returns how far the chances still move.
 */
export function settle(parts: readonly Float64Array[], seats: number, sweep: () => void): number {
  const values = new Float64Array(parts.reduce((length, part) => length + part.length, 0));
  const read = (): number => parts.reduce((at, part) => (values.set(part, at), at + part.length), 0);
  const write = (from: Float64Array): number =>
    parts.reduce((at, part) => (part.set(from.subarray(at, at + part.length)), at + part.length), 0);
  const nudged = (by: number): Float64Array =>
    values.map((value, at) => value + (at % seats === 0 ? by : -by / (seats - 1)));
  const enough = seats > 1 ? SETTLED.rivals : SETTLED.alone;
  // Where each sweep gains next to nothing, a start close to the truth would hide the way there in rounding.
  read();
  const start = nudged(0.1);
  let move = Infinity;
  for (const { stride, mostGuesses } of seats > 1 ? TRIES.rivals : TRIES.alone) {
    const accelerator = new Accelerator(start.slice(), DEPTH, SLOWNESS);
    write(start);
    for (let guesses = 0; guesses < 3 || (move > enough && guesses < mostGuesses); guesses++) {
      for (let sweeps = 0; sweeps < stride; sweeps++) sweep();
      read();
      move = accelerator.improve(values);
      write(values);
    }
    if (move <= 100 * enough) break;
  }
  if (!(move <= 100 * enough) && seats <= 2) throw unsettled();
  // Each turn counts against a player alone, so play that goes round for ever has not settled.
  if (seats === 1) return move;

  // Where play can go round for ever, any chances stand still. Then a nudge does not wear off.
  const settled = values.slice();
  write(nudged(NUDGE));
  const lingers = (value: number, at: number): boolean =>
    at % seats === 0 && Math.abs(value - settled[at]! - NUDGE) < 1e-9 * NUDGE;
  for (let sweeps = 0; sweeps === 0 || values.some(lingers); sweeps++) {
    if (sweeps === SWEEPS_TO_WEAR_OFF) throw outOfReach('the match can come to a point from which it never ends');
    sweep();
    read();
  }
  write(settled);
  return move;
}
