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

/** A long race is sampled at about this many turns. */
const SAMPLES = 96;

/** Each runner's chance, not yet scaled to a sum of 1, before anyone has reached the target. They are in playing order. */
export function raceChances(runners: readonly Runner[], ending: Ending): number[] {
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
      holds *= 1 - steal;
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

/** The chance that a rival who reaches the target in a last turn also passes the finisher, from where it is or later on. */
function toPass(finisher: Runner, rival: Runner, ending: Ending): { now: number; later: number } {
  const hasTurn = ending === 'one-last-turn' ? rival !== finisher : rival.seat > finisher.seat;
  if (!hasTurn) return { now: 0, later: 0 };
  const { reach, meanTurn } = rival.pace;
  const margin = Math.max(1.1 * finisher.pace.overshoot, 1.3 * finisher.pace.meanTurn - finisher.distance);
  // Margins are mostly small and sometimes large.
  const from = (distance: number): number =>
    (0.7 * reach(distance + 0.4 * margin) + 0.3 * reach(distance + 2.4 * margin)) / Math.max(reach(distance), 1e-300);
  return { now: from(rival.distance), later: from(Math.min(rival.distance, meanTurn)) };
}
