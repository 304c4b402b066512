import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Worker } from 'node:worker_threads';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { exactJudge } from '../../../../src/main/analysis/solver/exactJudge';
import { gameOf } from '../../../../src/main/analysis/solver/game';
import { fairStartIn, startWith } from '../../../../src/main/analysis/solver/insights';
import { chancesAt } from '../../../../src/main/analysis/solver/solution';
import { solveInWorkers } from '../../../../src/main/analysis/solver/inWorkers';
import { decodeSolution, keyOf } from '../../../../src/main/analysis/solver/solutionFile';
import { createSolutions } from '../../../../src/main/analysis/solver/solutions';
import { solveGame } from '../../../../src/main/analysis/solver/solve';
import { SolutionCache } from '../../../../src/main/store/solutionCache';
import { orRefuse } from '../../../../src/shared/model/result';
import { badgeCalled } from '../../support/mixedTables';
import { position } from '../../support/positions';
import { profileWith } from '../../support/profiles';
import { duel, rulesCalled } from '../../support/referenceWins';

const QUICK = duel(rulesCalled('tavern-1000'));
const LONG = duel(rulesCalled('online'));

let folder: string;
let workers: Worker[];
let solves: number;
const noteWorker = (worker: Worker) => {
  workers.push(worker);
  // A solve counts from the first sign that it has begun, whether or not it ends.
  worker.on('message', function count({ type }) {
    if (!['job', 'progress', 'solved'].includes(type)) return;
    solves++;
    worker.off('message', count);
  });
};
const open = () => createSolutions(new SolutionCache(folder));
const entries = () => readdirSync(join(folder, 'solutions')).map((name) => join(folder, 'solutions', name));
const running = () => workers.filter((worker) => worker.threadId !== -1).length;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'solutions-'));
  workers = [];
  solves = 0;
  process.on('worker', noteWorker);
});

afterEach(() => {
  process.off('worker', noteWorker);
  rmSync(folder, { recursive: true });
});

/** Starts a long solve, and waits until it reports progress. */
async function underWay(solutions = open()) {
  const stop = new AbortController();
  const begun = Promise.withResolvers();
  const result = solutions.solve(LONG, { signal: stop.signal, onProgress: begun.resolve });
  await begun.promise;
  return { stop, result };
}

test.each([
  ['tabletop-5000', [], 2],
  ['online-1000', [], 2],
  ['tavern-badges-1500', ['gold-resurrection'], 2],
  ['tavern-1000', [], 3],
])(
  'three threads give the same numbers as one, but for rounding, under %s with the badges %j, for %i',
  async (name, badges, players) => {
    const table = duel(rulesCalled(name), [], Array<number>(players).fill(0));
    const setup = { ...table, seats: table.seats.map((seat, at) => ({ ...seat, badge: badgeCalled(badges[at]!) })) };
    const shares: number[] = [];
    const solution = orRefuse(await solveInWorkers(setup, { threads: 3, onProgress: (share) => shares.push(share) }));
    const [three, one] = [solution.table!.chances, solveGame(gameOf(setup), { workForOne: 0 }).table!.chances];
    expect(one.reduce((most, chance, at) => Math.max(most, Math.abs(chance - three[at]!)), 0)).toBeLessThan(1e-12);
    expect(solution.table!.chances.buffer).toBeInstanceOf(SharedArrayBuffer);
    expect([0, ...shares, 1]).toEqual([0, ...shares, 1].toSorted((a, b) => a - b));
  },
);

test('callers share one solve, whatever the names, and it can then be peeked at', async () => {
  const solutions = open();
  const renamed = duel({ ...QUICK.profile, name: 'Ours', description: 'The same.' }, [], [0, 200]);
  expect(solutions.peek(QUICK)).toBeNull();
  const [one, other] = await Promise.all([solutions.solve(QUICK), solutions.solve(renamed)]);
  expect(solves).toBe(1);
  expect(orRefuse(one)).toBe(orRefuse(other));
  expect(solutions.peek(renamed)).toBe(orRefuse(one));
  expect(solutions.peek(duel(rulesCalled('tavern-1050')))).toBeNull();
});

test('what is out of reach by its size is refused before any solving', async () => {
  for (const setup of [duel(LONG.profile, [], [0, 0, 0, 0]), duel(rulesCalled('tavern-1000000'))]) {
    expect(await open().solve(setup)).toMatchObject({ ok: false, error: { code: 'out-of-reach' } });
    expect(open().peek(setup)).toBeNull();
  }
  expect(solves).toBe(0);
});

test('a solve goes on until its last caller leaves', async () => {
  const solutions = open();
  const [first, second] = await Promise.all([underWay(solutions), underWay(solutions)]);
  first.stop.abort();
  expect(await first.result).toMatchObject({ ok: false, error: { code: 'cancelled' } });
  const third = await underWay(solutions);
  expect(running()).toBe(workers.length);
  second.stop.abort();
  third.stop.abort();
  await expect.poll(running, { timeout: 60_000 }).toBe(0);
  expect(readdirSync(folder)).toEqual([]);
});

test('a worker that dies fails its solve, and the next one starts afresh', async () => {
  const solutions = open();
  const { result } = await underWay(solutions);
  void workers[0]!.terminate();
  await expect(result).rejects.toThrow('stopped unexpectedly');
  (await underWay(solutions)).stop.abort();
});

describe('the cache', () => {
  const midTurn = position(QUICK.profile, [100, 500], { stake: 150, hand: 0b1111 });
  const chances = async (options = {}) => exactJudge(orRefuse(await open().solve(QUICK, options))).beforeThrow(midTurn);

  test('gives the same solution to a later run, unless told not to', async () => {
    const fresh = await chances();
    expect(await chances()).toEqual(fresh);
    expect(solves).toBe(1);
    await chances({ noCache: true });
    expect(solves).toBe(2);
  });

  test('solves a damaged entry again', async () => {
    const fresh = await chances();
    const [path] = entries();
    const whole = readFileSync(path!);
    const flipped = whole.map((byte, at) => (at === whole.length >> 1 ? byte ^ 1 : byte));
    for (const damaged of [flipped, whole.subarray(0, -8), new Uint8Array()]) {
      writeFileSync(path!, damaged);
      expect(await chances()).toEqual(fresh);
      expect(statSync(path!).size).toBeGreaterThan(whole.length - 32);
    }
    expect(solves).toBe(4);
  });

  test('serves rules that come to the same turns, and no others', async () => {
    const withRow = (points: number) => {
      const custom = [{ name: 'A lone 1', dice: [1 as const], points }];
      return duel({ ...QUICK.profile, scoring: { ...QUICK.profile.scoring, custom } });
    };
    for (const setup of [QUICK, withRow(1)]) await open().solve(setup);
    expect(solves).toBe(1);
    await open().solve(withRow(150));
    expect(solves).toBe(2);
  });

  test('takes an entry of the first release for no solution', async () => {
    const game = gameOf(duel(profileWith({ dice: 3, end: { target: 300 } })));
    const cache = new SolutionCache(folder);
    await cache.write('old', [readFileSync('tests/samples/cached.solution')]);
    expect(await decodeSolution(game, await keyOf(game), (await cache.read('old'))!)).toBeNull();
  });

  test('is done without where it cannot be written', async () => {
    writeFileSync(join(folder, 'solutions'), 'in the way');
    expect((await open().solve(QUICK)).ok).toBe(true);
  });

  test('keeps to its limit by dropping what was used longest ago', async () => {
    const cache = new SolutionCache(folder, 250);
    await cache.write('a', [new Uint8Array(100)]);
    await cache.write('b', [new Uint8Array(100)]);
    for (const path of entries()) utimesSync(path, 1000, 1000);
    await cache.read('a');
    await cache.write('c', [new Uint8Array(100)]);
    await cache.write('too large', [new Uint8Array(251)]);
    const kept = await Promise.all(['a', 'b', 'c', 'too large'].map(async (key) => (await cache.read(key)) !== null));
    expect(kept).toEqual([true, false, true, false]);
  });
});

describe('a solve of minutes', () => {
  const three = {
    profile: profileWith({ dice: 4, end: { target: 500 } }),
    seats: ['A', 'B', 'C'].map((name) => ({ name })),
  };
  /** To which every solve looks long. */
  const impatient = () => createSolutions(new SolutionCache(folder), 0);

  test('waits to be asked for, and is then kept for those who do not ask', async () => {
    const solutions = impatient();
    expect(solutions.status(three)).toEqual({ state: 'unsolved' });
    expect(await solutions.solve(three)).toMatchObject({ error: { code: 'long-solve' } });
    expect([solutions.status(three), solves]).toEqual([
      { state: 'long', reason: expect.stringContaining('about 1 minute') },
      0,
    ]);

    const asked = solutions.solve(three, { patient: true });
    expect(solutions.status(three)).toMatchObject({ state: 'solving', long: true });
    expect(await solutions.solve(three)).toMatchObject({ error: { code: 'long-solve' } });
    const wins = fairStartIn(orRefuse(await asked)).wins;
    expect(solutions.status(three)).toEqual({ state: 'solved' });
    expect([fairStartIn(orRefuse(await impatient().solve(three))).wins, solves]).toEqual([wins, 1]);
  });

  describe('that did not look it', () => {
    beforeEach(() => void vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] }));
    afterEach(() => void vi.useRealTimers());

    test('is stopped and offered, with the time that its progress points to', async () => {
      const solutions = open();
      const onProgress = (share: number) => void (share > 0.05 && vi.advanceTimersByTime(135_000));
      const result = await solutions.solve(LONG, { patient: false, onProgress });
      expect(result).toMatchObject({
        error: { code: 'long-solve', message: expect.stringMatching(/about \d+ minutes/) },
      });
      expect(solutions.status(LONG).state).toBe('long');
      expect(vi.getTimerCount()).toBe(0);
      await expect.poll(running, { timeout: 60_000 }).toBe(0);
    });

    test('is stopped too if it shows no progress', async () => {
      const result = open().solve(three);
      vi.advanceTimersByTime(45_000);
      expect(await result).toMatchObject({ error: { message: expect.stringContaining('a minute or more') } });
      await expect.poll(() => [workers.length, running()], { timeout: 60_000 }).toEqual([1, 0]);
    });

    test('goes on for a caller who will wait', async () => {
      const result = open().solve(three, { patient: true });
      vi.advanceTimersByTime(600_000);
      expect([(await result).ok, workers.length]).toEqual([true, 1]);
    });
  });

  test('counts the matches that go on after a throw puts a seat out', async () => {
    const result = await open().solve(duel(rulesCalled('flash-150'), [], [0, 0, 0]));
    expect([result, solves]).toMatchObject([{ error: { code: 'long-solve' } }, 0]);
  });

  test('is taken on for two players, unless the caller will not wait', async () => {
    const solutions = impatient();
    expect((await solutions.solve(QUICK, { patient: false })).ok).toBe(false);
    expect((await solutions.solve(QUICK)).ok).toBe(true);
  });

  test('gives every seat the head start that no other choice betters', async () => {
    const solution = orRefuse(await open().solve(three));
    const unfairness = (headStarts: readonly number[]) =>
      chancesAt(solution, startWith(solution, headStarts)).reduce((sum, chance) => sum + (chance - 1 / 3) ** 2, 0);
    const points = Array.from({ length: 10 }, (_, steps) => 50 * steps);
    const least = Math.min(...points.flatMap((second) => points.map((third) => unfairness([0, second, third]))));
    expect(unfairness(fairStartIn(solution).headStarts)).toBe(least);
  });
});
