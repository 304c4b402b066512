import { OVERSHOOT_SHARES, type Pace } from './pace';
import type { Reach } from './reach';

/** A player who still has a turn in a last round or a play-off. */
interface Chaser {
  score: number;
  pace: Pace;
  pass: Reach;
}

/** The leading scores that are followed, from the present one up. */
const LEVELS = 40;

/**
 * Each chaser's chance of ending the round in the lead. What is left over is the chance that `lead` stands.
 * A chaser aims at the score that best trades getting there against being passed, and a tie counts as a toss of a coin.
 */
export function chasingChances(chasers: readonly Chaser[], lead: number): number[] {
  const rung = Math.max(...chasers.map(({ pace }) => Math.max(pace.step, pace.meanTurn / 6)));

  // From the last chaser back: the chance that each level survives all who come later.
  let holds = new Float64Array(LEVELS).fill(1);
  const plans = chasers.toReversed().map(({ score, pace, pass }) => {
    const later = holds;
    const overshoot = pace.overshoots.reduce((sum, past, at) => sum + past * OVERSHOOT_SHARES[at]!, 0);
    const carry = overshoot / (overshoot + rung);
    const aims = new Int32Array(LEVELS);
    const reaches = new Float64Array(LEVELS);
    const wins = new Float64Array(LEVELS);
    holds = new Float64Array(LEVELS);
    let kept = later[LEVELS - 1] ?? 1;
    for (let level = LEVELS - 1; level >= 0; level--) {
      kept = carry * kept + (1 - carry) * (later[level] ?? 1);
      const reach = pass(lead + level * rung - score);
      const higher = level + 1 < LEVELS && (wins[level + 1] ?? 0) > reach * kept;
      aims[level] = higher ? (aims[level + 1] ?? 0) : level;
      reaches[level] = higher ? (reaches[level + 1] ?? 0) : reach;
      wins[level] = higher ? (wins[level + 1] ?? 0) : reach * kept;
      holds[level] = (1 - (reaches[level] ?? 0)) * (later[level] ?? 1);
    }
    return { aims, reaches, wins, carry };
  });

  const leads = new Float64Array(LEVELS).fill(1, 0, 1);
  return plans.toReversed().map(({ aims, reaches, wins, carry }) => {
    const arrivals = new Float64Array(LEVELS);
    let win = 0;
    let passing = 0;
    for (let level = 0; level < LEVELS; level++) {
      const here = leads[level] ?? 0;
      const beaten = here * (reaches[level] ?? 0);
      const aim = aims[level] ?? 0;
      win += here * (wins[level] ?? 0);
      arrivals[aim] = (arrivals[aim] ?? 0) + beaten;
      passing += arrivals[level] ?? 0;
      const stops = level === LEVELS - 1 ? passing : passing * (1 - carry);
      leads[level] = here - beaten + stops;
      passing -= stops;
    }
    return win;
  });
}

/** The same where nobody can pass the lead, which `holders` seats have: those who draw level share the win. */
export function levellingChances(chasers: readonly Chaser[], lead: number, holders: number): number[] {
  const chances = chasers.map(({ score, pass }) => pass(lead - score));
  const all = chances.reduce((sum, chance) => sum + chance);
  return chances.map((chance) => chance / (holders + 1 + all - chance));
}
