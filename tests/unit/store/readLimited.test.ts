import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { loadProfile } from '../../../src/main/store/loadProfile';
import { readLimited } from '../../../src/main/store/readLimited';

const folder = mkdtempSync(join(tmpdir(), 'farkle-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('a file at the limit is read, and one byte more is refused', () => {
  const path = join(folder, 'big.json');
  writeFileSync(path, '{ "format": 1, "name": "Big" }'.padEnd(256 * 1024));
  expect(loadProfile(path)).toMatchObject({ value: { name: 'Big' } });
  truncateSync(path, 256 * 1024 + 1);
  expect(loadProfile(path)).toMatchObject({ error: { message: `${path} is too large: the limit is 256 KiB.` } });
});

test.skipIf(process.platform === 'win32')('a device with no end is refused', () => {
  expect(readLimited('/dev/zero', 1024)).toMatchObject({ error: { code: 'too-large' } });
});

test('a missing file names the shipped rules, and a folder is called one', () => {
  expect(loadProfile('tavren')).toMatchObject({ error: { message: expect.stringContaining('tavern, devils-tavern') } });
  expect(loadProfile(folder)).toMatchObject({ error: { message: expect.stringContaining('a folder') } });
});
