// Every figure is of a solve in a new process, with no cache. docs/solver.md says what the plain baseline is.
// SOLVER_BENCH=speed,shipped,rounding,badges,worth,alone,crowd,dice,threads,growth picks parts.
import { gameOf } from '../src/main/analysis/solver/game';
import { startWith } from '../src/main/analysis/solver/insights';
import { chancesAt } from '../src/main/analysis/solver/solution';
import { solveGame } from '../src/main/analysis/solver/solve';
import { catalogueBadges } from '../src/main/game/dice/badgeCatalogue';
import { SHIPPED_IDS } from '../src/main/store/shippedProfiles';
import { SIX_KINDS } from '../tests/unit/support/dice';
import { MATCHES_TO_2000, ONLINE_FIRST_PLAYER_WINS } from '../tests/unit/support/referenceWins';
import { report, type Figure } from './report';
import { measureAfresh, measureHere, setupOf, type Case, type Measured } from './solver/measure';

const HINT_MS = 100;
const RUNS = 5;
const PAIRS = 11;
/** For two players. */
const OUT_OF_REACH = ['ten-dice'];
const HARDEST_PAIRS = [
  ['gold-fortune', 'gold-might'],
  ['gold-might', 'gold-doppelganger'],
  ['gold-might', 'gold-resurrection'],
];
const CROWDS: [rules: string, players: number, against: string, atMost?: number][] = [
  ['tavern', 3, 'textbook', 40],
  ['tavern-2000', 4, 'textbook'],
  ['tabletop', 3, 'tabletop', 1000],
  ['boxed', 3, 'boxed'],
];

/** The run with the median time. */
function typical(what: Case): Measured {
  return Array.from({ length: RUNS }, () => measureAfresh(what)).sort((a, b) => a.seconds - b.seconds)[RUNS >> 1]!;
}

function reportMiss(name: string, miss: number, bound = 1e-6): void {
  report({ name, value: miss * 1e6, unit: 'millionths', goal: { atMost: bound * 1e6 } });
}

function reportHints(name: string, { hintsMs: [first = NaN, ...later] }: Measured): void {
  report({ name: `${name}: first hint`, value: first, unit: 'ms', goal: { atMost: HINT_MS } });
  report({ name: `${name}: slowest later hint`, value: Math.max(...later), unit: 'ms', goal: { atMost: HINT_MS } });
}

function textbook(): Figure['baseline'] {
  return { name: 'textbook', value: typical({ rules: 'textbook' }).seconds };
}

function reportSolve(name: string, run: Measured, baseline: Figure['baseline'], atMost?: number): void {
  report({ name: `${name}: solve`, value: run.seconds, unit: 's', baseline, goal: atMost ? { atMost } : undefined });
  report({ name: `${name}: memory`, value: run.megabytes, unit: 'MB', goal: { atMost: 1024 } });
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
    for (const rules of ['textbook-4000', 'tabletop-4000', 'devils-tavern-2000']) compare(rules, { rules }, 40);
  },

  shipped() {
    const baseline = textbook();
    for (const rules of SHIPPED_IDS.filter((id) => !OUT_OF_REACH.includes(id))) {
      const run = measureAfresh({ rules });
      reportSolve(rules, run, baseline);
      if (run.miss !== undefined) reportMiss(`${rules}: off the reference by`, run.miss);
      if (rules === 'online') {
        reportMiss('online: off 0.534870 by', Math.abs(run.firstPlayerWins - ONLINE_FIRST_PLAYER_WINS));
      }
      reportHints(rules, run);
    }
  },

  rounding() {
    for (const rules of [
      'textbook',
      'five-dice',
      'tabletop-bonus',
      'boxed',
      'doghouse',
      'online',
      'zilch-5000',
      'dix-mille-5000',
      'toxic-twos-4000',
    ]) {
      const game = gameOf(setupOf({ rules }));
      const [fine, rough] = (['fine', 'rough'] as const).map((numbers) => solveGame(game, {}, numbers).table!.chances);
      const miss = fine!.reduce((most, chance, at) => Math.max(most, Math.abs(chance - rough![at]!)), 0);
      reportMiss(`${rules}: rough against fine`, miss);
    }
  },

  badges() {
    const baseline = textbook();
    for (const badges of HARDEST_PAIRS) {
      const run = measureAfresh({ rules: 'tavern-badges', badges });
      reportSolve(badges.join(' against '), run, baseline);
      reportHints(badges.join(' against '), run);
    }
    const longest = measureAfresh({ rules: 'tavern-badges-8000', badges: HARDEST_PAIRS[0] });
    reportSolve('the first of those, to 8,000', longest, baseline);
  },

  worth() {
    for (const { id } of catalogueBadges) {
      const solution = solveGame(gameOf(setupOf({ rules: 'tavern-badges', badges: [id] })));
      const [starting, following] = [0, 1].map((seat) => chancesAt(solution, startWith(solution, [], seat))[0]!);
      report({ name: `${id} against none, by turns first`, value: 50 * (starting! + following!), unit: '%' });
    }
  },

  alone() {
    for (const rules of SHIPPED_IDS) {
      const { seconds, firstPlayerWins: worth } = measureAfresh({ rules, players: 1 });
      const figure = worth < 0 ? `${(-worth).toFixed(3)} turns` : `${worth.toFixed(1)} points`;
      report({ name: `${rules} alone, ${figure}`, value: seconds, unit: 's' });
    }
  },

  crowd() {
    for (const [rules, players, against, atMost] of CROWDS) {
      const name = `${rules} for ${players}`;
      const run = measureAfresh({ rules, players });
      const baseline = { name: `${against} for 2`, value: typical({ rules: against }).seconds };
      reportSolve(name, run, baseline, atMost);
      reportMiss(`${name}: still moves by`, run.movement);
      run.wins.forEach((chance, seat) => report({ name: `${name}: seat ${seat + 1}`, value: 100 * chance, unit: '%' }));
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
    for (const rules of ['online', 'zilch']) {
      // In pairs, since a machine's speed drifts by more than the margin.
      const pairs = Array.from({ length: PAIRS }, () => {
        return { one: measureAfresh({ rules, threads: 1 }).seconds, all: measureAfresh({ rules }).seconds };
      });
      const { one, all } = pairs.sort((a, b) => a.one / a.all - b.one / b.all)[PAIRS >> 1]!;
      const baseline = { name: 'as the app runs it', value: all };
      report({ name: `${rules}: one thread`, value: one, unit: 's', baseline, goal: { atLeast: 1.7 } });
    }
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
