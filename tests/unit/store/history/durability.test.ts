import { execFileSync, spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { bundleForNode } from '../../../../scripts/lib/bundle.js';
import { seededRandom } from '../../../../src/main/analysis/opponents/seeded';
import { historyPath } from '../../../../src/main/store/history/files';
import type { History } from '../../../../src/main/store/history/history';
import { replayOf } from '../../../../src/main/store/history/load';
import { playedMatch, setupOf } from './matches';
import { everything, freshFolder, freshHistory, integrityOf, listed, refusalOf } from './support';

const NOBODY = '65534';
const posix = test.skipIf(process.platform === 'win32');
const matchFor = (seed: number) => playedMatch(seed, setupOf(['Ann', 'Ben']));

let writer: string;
beforeAll(async () => void (writer = await bundleForNode(join(import.meta.dirname, 'writer.ts'))));

const startWriter = (...args: (string | number)[]) => spawn(process.execPath, [writer, ...args.map(String)]);

/** The last step that was acknowledged in each match, and the refusal that ended the writer, if one did. */
async function outcomeOf(child: ChildProcessWithoutNullStreams) {
  let [lines, refusal] = ['', ''];
  child.stdout.on('data', (data) => (lines += data));
  child.stderr.on('data', (data) => (refusal += data));
  const [, signal] = await once(child, 'close');
  const saved = new Map(
    lines
      .split('\n')
      .slice(0, -1)
      .map((line) => line.split(' ').map(Number) as [number, number]),
  );
  return { saved, refusal, signal };
}

function expectNothingLost(history: History, saved: Map<number, number>): void {
  expect(saved.size).toBeGreaterThan(0);
  expect(integrityOf(history)).toBe('ok');
  for (const [seed, steps] of saved) {
    const record = history.load(`match-${seed}`);
    expect(record.log.slice(0, steps)).toEqual(matchFor(seed).record.log.slice(0, steps));
    const [summary] = listed(history, { search: 'ann', from: record.startedAt, to: record.startedAt + 1 });
    expect(summary?.players.map(({ score }) => score)).toEqual(replayOf(record).state.seats.map(({ score }) => score));
  }
}

test('a writer killed at 50 random moments loses no acknowledged move', { timeout: 600_000 }, async () => {
  const history = freshHistory();
  const random = seededRandom(50);
  for (let kill = 0; kill < 50; kill++) {
    const child = startWriter(history.folder, kill * 10_000, 10_000);
    child.stdout.once('data', () => setTimeout(() => child.kill('SIGKILL'), random(60)));
    const { saved, refusal, signal } = await outcomeOf(child);
    expect([signal, refusal]).toEqual(['SIGKILL', '']);
    expectNothingLost(history, saved);
    // Every other writer starts on the write-ahead log that the last one left.
    if (kill % 2) history.close();
  }
});

test('three programs make and fill one history at once', async () => {
  const history = freshHistory();
  const outcomes = await Promise.all([0, 100, 200].map((seed) => outcomeOf(startWriter(history.folder, seed, 3))));
  expect(outcomes.map(({ refusal }) => refusal)).toEqual(['', '', '']);
  for (const { saved } of outcomes) expectNothingLost(history, saved);
  expect(listed(history, { result: 'finished' })).toHaveLength(9);
});

test('a full disk is explained, loses nothing, and is no trouble once there is room', () => {
  const history = freshHistory();
  history.createMany([matchFor(0)]);
  const allowPages = (count: number) => history.use(({ database }) => database.pragma(`max_page_count = ${count}`));
  allowPages(1);
  let seed = 1;
  const refusal = refusalOf(() => {
    for (; seed < 100; seed++) history.createMany([matchFor(seed)]);
  });
  expect(refusal.message).toMatch(/^The disk is full, so .*history.sqlite cannot be written. Free some space/);
  allowPages(1e6);
  history.createMany([matchFor(seed)]);
  expect(everything(history).map(({ log }) => log)).toEqual(
    Array.from({ length: seed + 1 }, (_, each) => matchFor(each).record.log),
  );
  expect(integrityOf(history)).toBe('ok');
});

posix('a write that the system cuts off is explained, and loses nothing', async () => {
  const folder = freshFolder();
  const limited = spawn('sh', ['-c', 'ulimit -f 1001; exec "$@"', 'sh', process.execPath, writer, folder, '0', '1000']);
  const { saved, refusal } = await outcomeOf(limited);
  expect(refusal).toMatch(/^disk-(full|error): The disk .*full/);
  expectNothingLost(freshHistory(folder), saved);
});

posix.for([
  ['folder', 0o555, 0o666],
  ['file', 0o777, 0o444],
] as const)('a read-only %s is explained, and left as it was', async ([, folderMode, fileMode]) => {
  const history = freshHistory();
  history.createMany([matchFor(0)]);
  history.close();
  const path = historyPath(history.folder);
  const before = readFileSync(path);
  chmodSync(path, fileMode);
  chmodSync(history.folder, folderMode);
  const { saved, refusal } = await outcomeOf(startWriter(history.folder, 1, 1, NOBODY));
  chmodSync(history.folder, 0o700);
  expect(refusal).toMatch(/^read-only: .*history.sqlite cannot be written: it or its folder is read-only/);
  expect(saved.size).toBe(0);
  expect(readFileSync(path).equals(before)).toBe(true);
});

posix('a read-only folder still lists and exports', async () => {
  const [history, elsewhere] = [freshHistory(), freshFolder()];
  history.createMany([matchFor(0), matchFor(1)]);
  history.close();
  const reader = await bundleForNode(join(import.meta.dirname, 'reader.ts'));
  chmodSync(elsewhere, 0o777);
  chmodSync(historyPath(history.folder), 0o444);
  chmodSync(history.folder, 0o555);
  try {
    const args = [reader, history.folder, join(elsewhere, 'all.json'), NOBODY];
    expect(execFileSync(process.execPath, args, { encoding: 'utf8' })).toBe('2 2\n');
  } finally {
    chmodSync(history.folder, 0o700);
  }
});
