const TOLERANCE = 1e-9;
const MOST_STEPS = 200;
/** The secant method can crawl along a kink, so every so many steps one halves the range. */
const HALVE_EVERY = 6;

/**
 * The chance that `next` leaves as it is, by the secant method. `next` must never fall, nor rise faster than its
 * argument. Its last call is with the chance that is returned.
 */
export function fixedPoint(next: (chance: number) => number, guess: number): number {
  let [low, high] = [0, 1];
  let at = guess;
  let [last, lastMiss] = [NaN, NaN];
  for (let step = 1; ; step++) {
    const miss = next(at) - at;
    if (miss > 0) low = at;
    else high = at;
    const move = step === 1 ? miss : (miss * (at - last)) / (lastMiss - miss);
    const settled = Math.abs(miss) < 1e-15 || (step > 1 && Math.abs(move) < TOLERANCE) || high - low < TOLERANCE;
    if (settled || step === MOST_STEPS) return at;
    [last, lastMiss] = [at, miss];
    at += move;
    if (!(at >= low && at <= high) || step % HALVE_EVERY === 0) at = (low + high) / 2;
  }
}
