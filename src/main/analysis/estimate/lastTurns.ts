import type { Runner } from './race';

// The plain factors in this file were fitted to the exact solver: see bench/estimate.bench.ts.

/** `distance` is now what it aims for, which may be more than it `needs`. */
export type Aiming = Runner & { needs: number };

/** With a rival close behind who would get a last turn, it is no use to creep over the line: it takes a fair turn. */
export function aiming(runner: Runner, field: readonly Runner[]): Aiming {
  const { seat, chasers, pace, finishing, distance: needs } = runner;
  const spare = Math.max(0, 0.9 * pace.meanTurn - needs);
  let safe = 1;
  for (const rival of spare > 0 ? field : []) {
    if (chasers.includes(rival.seat)) safe *= 1 - rival.pace.reach(rival.distance);
  }
  return { seat, chasers, pace, finishing, needs, distance: needs + (1 - safe) * spare };
}

/**
 * Adds to `wins` what follows when each runner is the first to finish, with the chance in `firsts`, after `turns` turns
 * each: those who still have a turn may pass it.
 */
export function lastTurns(runners: readonly Aiming[]): (firsts: Float64Array, turns: number, wins: number[]) => void {
  const count = runners.length;
  const passesLater = new Float64Array(count * count);
  runners.forEach((finisher, index) => {
    runners.forEach((rival, other) => {
      // A later last turn is mostly taken from about this far.
      passesLater[index * count + other] = toPass(finisher, rival, 1.5 * rival.pace.meanTurn);
    });
  });
  // Each runner's chance to finish in this round's turn, and in the next round's.
  const [thisRound, nextRound, steals] = [new Float64Array(count), new Float64Array(count), new Float64Array(count)];

  return (firsts, turns, wins) => {
    runners.forEach(({ finishing, distance }, index) => {
      const before = finishing.shortAfter(distance, turns);
      const after = finishing.shortAfter(distance, turns + 1);
      thisRound[index] = before > 0 ? Math.max(0, 1 - after / before) : 1;
      nextRound[index] = after > 0 ? Math.max(0, 1 - finishing.shortAfter(distance, turns + 2) / after) : 1;
    });
    runners.forEach((finisher, index) => {
      const first = firsts[index] ?? 0;
      let holds = 1;
      let stolen = 0;
      for (let other = 0; other < count; other++) {
        const rival = turns === 0 && other > index && runners[other];
        const pass = rival ? toPass(finisher, rival, Infinity) : (passesLater[index * count + other] ?? 0);
        const steal = pass * ((other < index ? nextRound : thisRound)[other] ?? 0);
        steals[other] = steal;
        holds *= Math.max(0, 1 - steal);
        stolen += steal;
      }
      wins[index] = (wins[index] ?? 0) + first * holds;
      const share = stolen > 0 ? (first * (1 - holds)) / stolen : 0;
      for (let other = 0; other < count; other++) wins[other] = (wins[other] ?? 0) + share * (steals[other] ?? 0);
    });
  };
}

/** The chance that a rival no more than `near` from its aim passes the finisher, against that of making its aim. */
function toPass(finisher: Aiming, rival: Aiming, near: number): number {
  if (!finisher.chasers.includes(rival.seat)) return 0;
  const { reach } = rival.pace;
  const gap = Math.min(rival.needs, near) + finisher.distance - finisher.needs;
  // A finisher's overshoot is mostly small, and sometimes large.
  const overshoot = 1.1 * finisher.pace.overshoot;
  const passes = 0.7 * reach(gap + 0.4 * overshoot) + 0.3 * reach(gap + 2.4 * overshoot);
  return passes / Math.max(reach(Math.min(rival.distance, near)), 1e-300);
}
