// Every figure is of a solve in a new process, with no cache. docs/solver.md says what the plain baseline is.
// SOLVER_BENCH=speed,shipped,dice,threads,growth picks parts.
import { SHIPPED_IDS } from '../src/main/store/shippedProfiles';
import { SIX_KINDS } from '../tests/unit/support/dice';
import { MATCHES_TO_2000, ONLINE_FIRST_PLAYER_WINS } from '../tests/unit/support/referenceWins';
import { report } from './report';
import { measureAfresh, measureHere, type Case, type Measured } from './solver/measure';

const FRAME_MS = 1000 / 60;
const QUICK_RUNS = 5;

/** The run with the median time. */
function typical(what: Case, runs = QUICK_RUNS): Measured {
  return Array.from({ length: runs }, () => measureAfresh(what)).sort((a, b) => a.seconds - b.seconds)[runs >> 1]!;
}

function reportMiss(name: string, miss: number, bound = 1e-6): void {
  report({ name, value: miss * 1e6, unit: 'millionths', goal: { atMost: bound * 1e6 } });
}

function reportHints(name: string, { hintsMs: [first = NaN, ...later] }: Measured): void {
  report({ name: `${name}: first hint`, value: first, unit: 'ms', goal: { atMost: FRAME_MS } });
  report({ name: `${name}: slowest later hint`, value: Math.max(...later), unit: 'ms', goal: { atMost: FRAME_MS } });
}

function compare(name: string, what: Case, atLeast: number): Measured {
  const plain = measureAfresh({ ...what, plain: true });
  const tuned = typical(what);
  const figure = { name: `${name}: plain`, value: plain.seconds, unit: 's' };
  report({ ...figure, baseline: { name: 'tuned', value: tuned.seconds }, goal: { atLeast } });
  reportMiss(`${name}: plain against tuned`, Math.abs(plain.firstPlayerWins - tuned.firstPlayerWins));
  return tuned;
}

const PARTS: Record<string, () => void> = {
  speed() {
    for (const rules of ['textbook', 'tabletop', 'devils-tavern']) compare(rules, { rules }, 40);
  },

  shipped() {
    for (const rules of SHIPPED_IDS) {
      const run = measureAfresh({ rules });
      const isOnline = rules === 'online';
      report({ name: `${rules}: solve`, value: run.seconds, unit: 's', goal: isOnline ? { atMost: 120 } : undefined });
      report({ name: `${rules}: memory`, value: run.megabytes, unit: 'MB', goal: { atMost: 200 } });
      if (run.miss !== undefined) reportMiss(`${rules}: off the reference by`, run.miss);
      if (isOnline) reportMiss('online: off 0.534870 by', Math.abs(run.firstPlayerWins - ONLINE_FIRST_PLAYER_WINS));
      reportHints(rules, run);
    }
  },

  dice() {
    const { sets, firstPlayerWins } = MATCHES_TO_2000[1]!;
    const run = compare('six unlike dice to 2,000', { rules: 'devils-tavern-2000', sets }, 10);
    reportMiss('six unlike dice: off the reference by', Math.abs(run.firstPlayerWins - firstPlayerWins));
    const both = measureAfresh({ rules: 'devils-tavern', sets: [SIX_KINDS, SIX_KINDS.toReversed()] });
    report({ name: 'six unlike each, to 4,000: solve', value: both.seconds, unit: 's' });
    report({ name: 'six unlike each, to 4,000: memory', value: both.megabytes, unit: 'MB', goal: { atMost: 500 } });
    reportHints('six unlike each', both);
  },

  threads() {
    const rules = 'online-5000';
    const baseline = { name: 'as the app runs it', value: measureAfresh({ rules }).seconds };
    report({
      name: 'online to 5,000: one thread',
      value: measureAfresh({ rules, threads: 1 }).seconds,
      unit: 's',
      baseline,
    });
  },

  growth() {
    let before: { name: string; value: number } | undefined;
    for (const target of [2500, 5000, 10_000, 20_000, 40_000, 80_000]) {
      const { seconds, megabytes } = measureAfresh({ rules: `textbook-${target}` });
      const name = `textbook to ${target} (${Math.round(megabytes)} MB)`;
      report({ name, value: seconds, unit: 's', baseline: before });
      before = { name: 'half the target', value: seconds };
    }
  },
};

const [asked] = process.argv.slice(2);
if (asked) console.log(JSON.stringify(await measureHere(JSON.parse(asked) as Case)));
else for (const part of process.env.SOLVER_BENCH?.split(',') ?? Object.keys(PARTS)) PARTS[part]?.();
