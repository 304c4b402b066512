import fc from 'fast-check';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { channels } from '../../src/shared/protocol/api';
import type { Result } from '../../src/shared/model/result';
import { expect, test } from './fixture';
import { requestMatch } from './support/calls';

const REQUESTS = Object.entries(channels).flatMap(([group, members]) =>
  Object.entries(members).flatMap(([name, { kind }]) => (kind === 'request' ? [{ group, name }] : [])),
);

/** The words of a group's contract, which include the name of every field that its requests have. */
function wordsOf(group: string): string[] {
  const contracts = readdirSync('src/shared/protocol/channels').map((file) =>
    readFileSync(join('src/shared/protocol/channels', file), 'utf8'),
  );
  const contract = contracts.find((text) => text.includes(`const ${group}Channels`)) ?? contracts.join();
  return [...new Set(contract.match(/\w+(?=\??:)/g))];
}

/** Values that cross between the processes, but that no request has a use for. */
const poison = fc.oneof(
  fc.bigInt(),
  fc.constantFrom(NaN, Infinity, -Infinity),
  fc.array(fc.date({ noInvalidDate: true }), { minLength: 1 }),
  fc.array(fc.bigInt(), { minLength: 1 }),
  fc.dictionary(fc.constantFrom('type', 'name', 'constructor'), fc.bigInt(), { minKeys: 1, noNullPrototype: true }),
);

/** Each holds poison somewhere, often beside fields that are right, such as the id of a real match. */
function malformed(group: string, sound: object): fc.Arbitrary<unknown> {
  const field = fc.constantFrom(...wordsOf(group), 'theme', 'seats', 'profile', 'constructor');
  const soundFields = fc.subarray(Object.entries(sound)).map(Object.fromEntries);
  const noise = fc.dictionary(field, fc.jsonValue({ maxDepth: 2 }), { maxKeys: 2 });
  return fc.oneof(
    poison,
    fc.tuple(soundFields, field, poison).map(([fields, name, value]) => ({ ...fields, [name]: value })),
    fc.tuple(noise, field, poison).map(([fields, name, value]) => ({ ...fields, [name]: value })),
  );
}

/** Chromium's files and the daily backup change by themselves. */
function contentsOf(folder: string): Record<string, string> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter(
      (path) => !['chromium', 'backups'].some((own) => path.startsWith(join(folder, own))) && !path.endsWith('-shm'),
    );
  return Object.fromEntries(files.map((path) => [path, createHash('sha256').update(readFileSync(path)).digest('hex')]));
}

test('every channel refuses malformed requests, and the data stays as it was', async ({ launch, dataFolder }) => {
  const app = await launch();
  const { id, step } = await requestMatch(app.page);
  const before = contentsOf(dataFolder);
  expect(Object.keys(before).length).toBeGreaterThan(1);

  for (const [seed, { group, name }] of REQUESTS.entries()) {
    const inputs = fc.sample(malformed(group, { id, step, move: { type: 'throw' } }), { seed, numRuns: 120 });
    const answers = await app.page.evaluate(
      ({ group, name, inputs }) => {
        const api = window.farkle as unknown as Record<string, Record<string, (input: unknown) => Result<unknown>>>;
        return Promise.all(inputs.map((input) => api[group]![name]!(input)));
      },
      { group, name, inputs },
    );
    const missed = inputs.filter((_, index) => answers[index]!.ok || answers[index]!.error.code !== 'bad-request');
    expect.soft(missed.slice(0, 3), `requests that ${group}.${name} did not refuse as malformed`).toEqual([]);
  }

  expect(contentsOf(dataFolder)).toEqual(before);
  const thrown = await app.page.evaluate((at) => window.farkle.match.play({ ...at, move: { type: 'throw' } }), {
    id,
    step,
  });
  expect(thrown.ok).toBe(true);
});
