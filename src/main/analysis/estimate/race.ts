import type { Finish } from './finishes';
import type { Outlook } from './finishing';
import { FITTED } from './fitted';
import { LastTurns } from './lastTurns';
import type { Pace } from './pace';
import type { Reach } from './reach';

export interface Runner {
  /** The points that it still needs. */
  distance: number;
  /** Those, by their place in the race, who would still have a turn if it reached the target. */
  chasers: readonly number[];
  pace: Pace;
  outlook: Outlook;
  /** In its coming turn, which may have dice to take or a bank to beat, and in those after it. */
  now: Reaches;
  later: Reaches;
  finishes: readonly Finish[];
}

export interface Reaches {
  reach: Reach;
  pass: Reach;
}

/** A long race is sampled at about this many turns. */
const SAMPLES = 96;
/** Once it is this unlikely that the race is still on, it is over. */
const NEGLIGIBLE = 1e-9;
/** A rarer finish is not worth following into its last turns. */
const RARE = 1e-4;
/** In so many coming rounds, a runner weighs how far past the target to aim. */
const AIMED_ROUNDS = 3;

/**
 * Each runner's chance before anyone has reached the target. They are in playing order. `undecided` shares out the
 * races that nobody finishes.
 */
export function raceChances(runners: readonly Runner[], undecided: () => readonly number[]): number[] {
  if (runners.every(({ chasers }) => chasers.length === 0)) return chancesFrom(0, runners, undecided, null);
  const lastTurns = new LastTurns(runners);
  const wins = chancesFrom(AIMED_ROUNDS, runners, undecided, lastTurns);
  for (let round = AIMED_ROUNDS - 1; round >= 0; round--) {
    for (let index = runners.length - 1; index >= 0; index--) lastTurns.stepBack(round, index, wins);
  }
  return wins;
}

/** By runner, and then by its turn: the chance that a finish there is in time to win, for as long as it may be. */
export function chancesInTime(field: readonly Pick<Runner, 'outlook' | 'chasers'>[]): number[][] {
  const inTime = field.map((): number[] => []);
  const [short, before] = [field.map(() => 1), field.map(() => 1)];
  const chases = field.map((_, index) => field.map(({ chasers }) => chasers.includes(index)));
  for (let round = 1, open = true; open && round <= SAMPLES; round++) {
    open = false;
    for (let index = 0; index < short.length; index++) {
      let chance = 1;
      for (let other = 0; other < short.length; other++) {
        if (other !== index) chance *= (chases[index]![other] ? before : short)[other]!;
      }
      inTime[index]!.push(chance);
      before[index] = short[index]!;
      short[index] = field[index]!.outlook.shortAfter(round);
      open ||= chance > RARE && short[index]! > RARE;
    }
  }
  return inTime;
}

/** The chances if nobody has finished after `from` turns each. */
function chancesFrom(
  from: number,
  runners: readonly Runner[],
  undecided: () => readonly number[],
  lastTurns: LastTurns | null,
): number[] {
  const count = runners.length;
  const wins = runners.map(() => 0);
  let [first, last] = [Infinity, Infinity];
  for (const { outlook } of runners) {
    first = Math.min(first, Math.max(from, Math.floor(outlook.span[0])));
    last = Math.min(last, Math.ceil(outlook.span[1]));
  }
  if (first === Infinity) return [...undecided()];
  last = Math.min(last, first + 1e9);

  const given = runners.map(({ outlook }) => outlook.shortAfter(from));
  const short = runners.map(() => 1);
  const [finishes, firsts] = [runners.map(() => 0), runners.map(() => 0)];
  let stillOn = 1;
  for (let turns = first, stride: number; turns < Math.max(last, first + 1) && stillOn > NEGLIGIBLE; turns += stride) {
    // The first turns are taken one by one, unless nobody can finish in them.
    stride = Math.max(1, Math.floor((first > from ? last - first : turns) / SAMPLES));
    // Within one stride, how much of a rival's chance to finish comes before a runner's own, if it throws earlier.
    const earlier = 0.5 + (0.5 / stride) * (turns > 0 ? 1 - FITTED.following / turns : 1);
    let noneEarlier = 1;
    for (let index = 0; index < count; index++) {
      const after = given[index]! > 0 ? runners[index]!.outlook.shortAfter(turns + stride) / given[index]! : 0;
      const finish = (finishes[index] = Math.max(0, short[index]! - after));
      firsts[index] = finish * noneEarlier;
      noneEarlier *= short[index]! - earlier * finish;
    }
    let [noneLater, anyFirst] = [1, 0];
    stillOn = 1;
    for (let index = count - 1; index >= 0; index--) {
      anyFirst += firsts[index]! *= noneLater;
      noneLater *= short[index]! - (1 - earlier) * finishes[index]!;
      stillOn *= short[index]! -= finishes[index]!;
    }
    if (lastTurns && anyFirst > RARE) lastTurns.addLater(turns, firsts, wins);
    else for (let index = 0; index < count; index++) wins[index]! += firsts[index]!;
    // All who are left are stuck, or have left the match.
    if (turns > first + SAMPLES && stillOn < 1 - RARE && anyFirst < NEGLIGIBLE * stride) break;
  }
  if (stillOn > 1e-6) undecided().forEach((share, index) => (wins[index]! += stillOn * share));
  return wins;
}
