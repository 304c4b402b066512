import { estimateJudge } from '../src/main/analysis/estimate/estimateJudge';
import { hintFor } from '../src/main/analysis/coach/hint';
import type { Judge } from '../src/main/analysis/judge/judge';
import { opponentCalled } from '../src/main/analysis/opponents';
import { steady } from '../src/main/analysis/opponents/steady';
import { seededRandom } from '../src/main/analysis/opponents/seeded';
import { playOut, simulate } from '../src/main/analysis/opponents/simulate';
import { exactJudge } from '../src/main/analysis/solver/exactJudge';
import { createSolutions } from '../src/main/analysis/solver/solutions';
import { JudgeThread } from '../src/main/analysis/thinking/JudgeThread';
import { startMatch, type MatchState } from '../src/main/game/match/state';
import { randomThrower } from '../src/main/game/dice/throwing';
import { shippedProfile } from '../src/main/store/shippedProfiles';
import { OPPONENT_IDS, type MatchSetup, type OpponentId } from '../src/shared/model/match';
import { orRefuse } from '../src/shared/model/result';
import { median, medianMs, report } from './report';

const FRAME_MS = 1000 / 60;
const PAIR_MATCHES = 20_000;
const TABLE_MATCHES = 6000;
const solutions = createSolutions();

function tableOf(rules: string, players: number): MatchSetup {
  const seats = Array.from({ length: players }, (_, seat) => ({ name: `Player ${seat + 1}` }));
  return { kind: 'virtual', profile: shippedProfile(rules), seats };
}

/** The share that `one` wins against `others` in every other seat, taking each seat in turn; and its 95% margin. */
function winRate(one: OpponentId, others: OpponentId, players: number, judge: Judge, matches: number) {
  const start = orRefuse(startMatch(tableOf('tavern', players)));
  const thrower = randomThrower(seededRandom(players));
  let wins = 0;
  for (let seat = 0; seat < players; seat++) {
    const opponents = start.seats.map((_, index) => opponentCalled(index === seat ? one : others, judge));
    wins += simulate(start, opponents, thrower, matches / players)[seat] ?? 0;
  }
  const share = wins / matches;
  return { share, margin: 1.96 * Math.sqrt((share * (1 - share)) / matches) };
}

const percent = ({ share, margin }: { share: number; margin: number }) =>
  `${(100 * share).toFixed(1)} ± ${(100 * margin).toFixed(1)}`;

const exact = exactJudge(orRefuse(await solutions.solve(tableOf('tavern', 2))));
const estimate = estimateJudge(shippedProfile('tavern'));

console.log(`  Per cent that the row wins against the column: tavern, ${PAIR_MATCHES} matches a pair, 95% margins`);
const cells = OPPONENT_IDS.map(() => OPPONENT_IDS.map(() => ''));
for (const [row, one] of OPPONENT_IDS.entries()) {
  for (const [column, other] of OPPONENT_IDS.entries()) {
    if (column <= row) continue;
    const rate = winRate(one, other, 2, exact, PAIR_MATCHES);
    cells[row]![column] = percent(rate);
    cells[column]![row] = percent({ ...rate, share: 1 - rate.share });
  }
}
for (const line of [['', ...OPPONENT_IDS], ...cells.map((row, index) => [OPPONENT_IDS[index]!, ...row])]) {
  console.log(`  ${line.map((cell) => cell.padStart(12)).join('')}`);
}

for (const players of [2, 3, 4]) {
  const rate =
    players === 2
      ? winRate('perfect', 'steady', 2, exact, PAIR_MATCHES)
      : winRate('perfect', 'steady', players, estimate, TABLE_MATCHES);
  report({
    name: `perfect among steady, ${players} seats: ${percent(rate)}%`,
    value: 100 * (rate.share - 1 / players),
    unit: 'points over its share',
    baseline: { name: '95% margin', value: 100 * rate.margin },
    goal: { atLeast: 1 },
  });
}

/** The first throw of each turn of some matches: the slowest hints, since no turn is planned yet. */
function firstThrows(setup: MatchSetup): MatchState[] {
  const states: MatchState[] = [];
  const watcher = (state: MatchState) => (state.turn.stake === 0 && states.push(state), steady(state));
  const thrower = randomThrower(seededRandom(1));
  while (states.length < 60) playOut(orRefuse(startMatch(setup)), Array(setup.seats.length).fill(watcher), thrower);
  return states;
}

const judgeThread = new JudgeThread(solutions, { onSolved() {}, onError: console.error });
for (const [rules, players] of [
  ['tavern', 2],
  ['tabletop', 2],
  ['tavern', 4],
  ['boxed', 4],
  ['boxed', 12],
] as const) {
  const setup = tableOf(rules, players);
  const solved = await solutions.solve(setup);
  const times: number[] = [];
  for (const state of firstThrows(setup)) times.push(await medianMs(1, () => judgeThread.hint(state)));
  report({
    name: `a hint by the worker: ${rules}, ${players} seats, ${solved.ok ? 'exact' : 'estimate'}`,
    value: median(times),
    unit: 'ms',
    baseline: { name: 'a frame', value: FRAME_MS },
    goal: { atMost: 1 },
  });
}

const unlike = [0, 1, 2, 3, 4, 5].map((die) => ({ weights: [1, 1, 1, 1, 1, 1].with(die, 2) }));
const loaded = tableOf('devils-tavern', 3);
const slowest = firstThrows({ ...loaded, seats: loaded.seats.map((seat) => ({ ...seat, dice: unlike })) });
const unlikeJudge = estimateJudge(loaded.profile);
const times: number[] = [];
for (const state of slowest.slice(0, 15)) times.push(await medianMs(1, () => hintFor(unlikeJudge, state)));
report({ name: 'a hint with six unlike dice, estimate', value: median(times), unit: 'ms' });
