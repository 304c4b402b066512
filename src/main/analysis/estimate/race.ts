import type { Finishing } from './finishing';
import { aiming, lastTurns } from './lastTurns';
import type { Pace } from './pace';

export interface Runner {
  seat: number;
  /** The points that it still needs. */
  distance: number;
  /** The seats that would still have a turn if it reached the target. */
  chasers: readonly number[];
  pace: Pace;
  finishing: Finishing;
}

/** A long race is sampled at about this many turns. */
const SAMPLES = 96;

/** Once it is this unlikely that the race is still on, it is over. */
const NEGLIGIBLE = 1e-13;
/** A rarer finish is not worth following into its last turns. */
const RARE = 1e-7;

/** Each runner's chance, not yet scaled to a sum of 1, before anyone has reached the target. They are in playing order. */
export function raceChances(field: readonly Runner[]): number[] {
  const runners = field.map((runner) => aiming(runner, field));
  const count = runners.length;
  const wins = runners.map(() => 0);
  let first = Infinity;
  let last = Infinity;
  for (const { finishing, distance } of runners) {
    const span = finishing.span(distance);
    first = Math.min(first, Math.floor(span[0]));
    last = Math.min(last, Math.ceil(span[1]));
  }
  if (last === Infinity) return wins;

  const stride = Math.max(1, Math.floor((last - first) / SAMPLES));
  // Within one stride, how much of a rival's chance to finish comes before a runner's own, if it throws earlier.
  const earlier = 0.5 + 0.5 / stride;
  const addLastTurns = runners.some(({ chasers }) => chasers.length > 0) && lastTurns(runners);
  const short = new Float64Array(count).fill(1);
  const [finishes, firsts] = [new Float64Array(count), new Float64Array(count)];

  for (let turns = first, stillOn = 1; turns < last && stillOn > NEGLIGIBLE; turns += stride) {
    let noneEarlier = 1;
    for (let index = 0; index < count; index++) {
      const runner = runners[index];
      const before = short[index] ?? 0;
      const finish = Math.max(0, before - (runner?.finishing.shortAfter(runner.distance, turns + stride) ?? 0));
      finishes[index] = finish;
      firsts[index] = finish * noneEarlier;
      noneEarlier *= before - earlier * finish;
    }
    let noneLater = 1;
    let anyFirst = 0;
    stillOn = 1;
    for (let index = count - 1; index >= 0; index--) {
      const before = short[index] ?? 0;
      const finish = finishes[index] ?? 0;
      anyFirst += firsts[index] = (firsts[index] ?? 0) * noneLater;
      noneLater *= before - (1 - earlier) * finish;
      stillOn *= short[index] = before - finish;
    }
    if (addLastTurns && anyFirst > RARE) addLastTurns(firsts, turns, wins);
    else for (let index = 0; index < count; index++) wins[index] = (wins[index] ?? 0) + (firsts[index] ?? 0);
  }
  return wins;
}
