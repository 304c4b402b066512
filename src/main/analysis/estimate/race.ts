import type { Ending } from '../../../shared/profile';
import type { Finishing } from './finishing';
import type { Pace } from './pace';

export interface Runner {
  seat: number;
  /** The points that it still needs. */
  distance: number;
  pace: Pace;
  finishing: Finishing;
}

// The plain factors in this file were fitted to the exact solver: see bench/estimate.bench.ts.

/** A long race is sampled at about this many turns. */
const SAMPLES = 96;

/** Each runner's chance, not yet scaled to a sum of 1, before anyone has reached the target. They are in playing order. */
export function raceChances(field: readonly Runner[], ending: Ending): number[] {
  const runners = field.map((runner) => ({
    ...runner,
    needs: runner.distance,
    distance: aimOf(runner, field, ending),
  }));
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
  let before = runners.map(() => 1);
  let after = runners.map(() => 1);
  const steals = runners.map(() => 0);
  const odds =
    ending === 'first-to-target' ? [] : runners.map((one) => runners.map((rival) => toPass(one, rival, ending)));

  /** Those who still have a turn may pass the runner who finishes first. */
  function shareWin(index: number, chance: number, turns: number): void {
    let holds = 1;
    let stolen = 0;
    runners.forEach(({ distance, finishing }, rival) => {
      const played = rival < index ? turns + 1 : turns;
      const pass = odds[index]?.[rival]?.[played === 0 ? 'now' : 'later'] ?? 0;
      const short = pass > 0 ? finishing.shortAfter(distance, played) : 0;
      const steal = short > 0 ? pass * Math.max(0, 1 - finishing.shortAfter(distance, played + 1) / short) : pass;
      steals[rival] = steal;
      holds *= Math.max(0, 1 - steal);
      stolen += steal;
    });
    wins[index] = (wins[index] ?? 0) + chance * holds;
    if (stolen === 0) return;
    steals.forEach((steal, rival) => (wins[rival] = (wins[rival] ?? 0) + (chance * (1 - holds) * steal) / stolen));
  }

  for (let turns = first; turns < last; turns += stride) {
    [before, after] = [after, before];
    runners.forEach(
      ({ finishing, distance }, index) => (after[index] = finishing.shortAfter(distance, turns + stride)),
    );
    for (let index = 0; index < runners.length; index++) {
      let chance = (before[index] ?? 0) - (after[index] ?? 0);
      for (let rival = 0; rival < runners.length && chance > 0; rival++) {
        if (rival === index) continue;
        const short = before[rival] ?? 0;
        chance *= short - (rival < index ? earlier : 1 - earlier) * (short - (after[rival] ?? 0));
      }
      if (chance <= 0) continue;
      if (ending === 'first-to-target' || chance < 1e-9) wins[index] = (wins[index] ?? 0) + chance;
      else shareWin(index, chance, turns);
    }
  }
  return wins;
}

function hasLastTurn(rival: Runner, finisher: Runner, ending: Ending): boolean {
  return ending === 'one-last-turn'
    ? rival.seat !== finisher.seat
    : ending === 'equal-turns' && rival.seat > finisher.seat;
}

/** With a rival close behind who would get a last turn, it is no use to creep over the line: it takes a fair turn. */
function aimOf(runner: Runner, field: readonly Runner[], ending: Ending): number {
  const fairTurn = 0.9 * runner.pace.meanTurn;
  if (runner.distance >= fairTurn) return runner.distance;
  let safe = 1;
  for (const rival of field) if (hasLastTurn(rival, runner, ending)) safe *= 1 - rival.pace.reach(rival.distance);
  return runner.distance + (1 - safe) * (fairTurn - runner.distance);
}

/** `distance` is now what it aims for, which may be more than it `needs`. */
type Aiming = Runner & { needs: number };

/** The chance that a rival passes the finisher in a last turn, against that of making its own aim: now, or later on. */
function toPass(finisher: Aiming, rival: Aiming, ending: Ending): { now: number; later: number } {
  if (!hasLastTurn(rival, finisher, ending)) return { now: 0, later: 0 };
  const { reach, meanTurn } = rival.pace;
  const spare = finisher.distance - finisher.needs;
  const overshoot = 1.1 * finisher.pace.overshoot;
  // It is mostly small, and sometimes large.
  const passes = (needs: number): number =>
    0.7 * reach(needs + spare + 0.4 * overshoot) + 0.3 * reach(needs + spare + 2.4 * overshoot);
  const from = (needs: number, aim: number): number => passes(needs) / Math.max(reach(aim), 1e-300);
  // A later last turn is mostly taken from about here.
  const near = 1.5 * meanTurn;
  return {
    now: from(rival.needs, rival.distance),
    later: from(Math.min(rival.needs, near), Math.min(rival.distance, near)),
  };
}
