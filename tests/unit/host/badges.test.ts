import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { catalogueBadges } from '../../../src/main/game/dice/badgeCatalogue';
import type { Desktop } from '../../../src/main/host/caller';
import { orRefuse } from '../../../src/shared/model/result';
import { badgeAssumptions, badgeEffect } from '../../../src/shared/text/badgeWords';
import { freshHost } from './support';

function open() {
  const { folder, connect } = freshHost();
  const path = join(folder, 'badge.json');
  const desktop = { chooseFiles: async () => [path], chooseSavePath: async () => path } as unknown as Desktop;
  const { badges } = connect({ desktop });
  const entries = async () => orRefuse(await badges.box()).badges;
  const entry = async (id: string) => (await entries()).find(({ badge }) => badge.id === id)!;
  const importText = async (text: string | Buffer) => (writeFileSync(path, text), orRefuse(await badges.importFiles()));
  return { boxPath: join(folder, 'badge-box.json'), path, badges, entries, entry, importText };
}

test('a new box has the 36 badges and the 14 tables, and owns none', async () => {
  const { badges, tables } = orRefuse(await open().badges.box());
  expect([badges.length, tables.length, badges.filter(({ owned }) => owned).length]).toEqual([36, 14, 0]);
});

test('a badge is owned, corrected, and put back as the catalogue has it', async () => {
  const { badges, entry } = open();
  const { badge } = await entry('tin-headstart');
  const corrected = { ...badge, points: 100, assumed: false };
  await badges.own({ id: badge.id, owned: true });
  await badges.save(corrected);
  expect(await entry(badge.id)).toEqual({ badge: corrected, origin: 'corrected', owned: true });
  await badges.save(badge);
  expect(await entry(badge.id)).toEqual({ badge, origin: 'catalogue', owned: true });
  expect(await badges.own({ id: 'gone', owned: true })).toMatchObject({ error: { code: 'no-such-badge' } });
});

test('format 1 opens whole, and a deleted badge is no longer owned', async () => {
  const { boxPath, badges, entry } = open();
  copyFileSync('tests/samples/badge-box-1.json', boxPath);
  expect(await entry('carpenter')).toMatchObject({ badge: { points: 200 }, origin: 'corrected', owned: true });
  expect(await entry('mine')).toMatchObject({ badge: { dice: 4, onFarkle: false }, origin: 'own', owned: true });
  await badges.remove({ id: 'mine' });
  expect(JSON.parse(readFileSync(boxPath, 'utf8')).owned).toEqual(['carpenter']);
});

test('a box that cannot be read is never written over', async () => {
  const { boxPath, badges, entries } = open();
  writeFileSync(boxPath, '{ "format": 1, "owned": [');
  expect(await badges.own({ id: 'tyche', owned: true })).toMatchObject({ error: { code: 'box-unreadable' } });
  expect(readFileSync(orRefuse(await badges.startAfresh()), 'utf8')).toBe('{ "format": 1, "owned": [');
  expect(await entries()).toHaveLength(36);
});

test('every badge of the catalogue comes back from its file, as one of your own', async () => {
  const { badges, entries } = open();
  for (const badge of catalogueBadges) {
    await badges.exportFile(badge);
    await badges.importFiles();
  }
  const own = (await entries()).filter(({ origin, owned }) => origin === 'own' && owned);
  expect(own.map(({ badge }) => ({ ...badge, id: '' }))).toEqual(
    catalogueBadges.map((badge) => ({ ...badge, id: '' })),
  );
});

test('a badge is read as people write it', async () => {
  const { entries, importText } = open();
  const text =
    '\ufeff{ // ours\r\n "Name": " Imp ", "TIER": "Gold", "effect": " Set-Face", "uses": "2", "face": "d", }';
  expect(await importText(Buffer.from(text, 'utf16le'))).toEqual({ added: ['Imp'], refused: [] });
  expect((await entries())[0]!.badge).toMatchObject({ tier: 'gold', effect: 'set-face', uses: 2, face: 'D' });
});

test.each([
  ['"effect": "rethow", "uses": 1', /effect must be .*Did you mean "rethrow"/],
  ['"effect": "boost-bank", "uses": 1', /percent is missing/],
  ['"effect": "double-keep", "uses": 0', /uses must be a whole number from 1 to 9, not 0/],
  ['"effect": "defence", "uses": 1', /"uses" does not go with the other keys/],
  ['"effect": "double-keep", "usse": 1', /Did you mean "uses"/],
  ['"effect": "rethrow", "uses": 1, "dice": [1]', /dice must be a whole number from 1 to 10, not a list/],
])('a badge with %s is refused with its field', async (fields, reason) => {
  const { added, refused } = await open().importText(`{ "name": "Ours", "tier": "tin",\n${fields} }`);
  expect(added).toEqual([]);
  expect(refused[0]).toMatch(reason);
  expect(refused[0]).toMatch(/^badge\.json, line \d/);
});

test('a list of badges is refused in a few words', async () => {
  expect((await open().importText('[]')).refused[0]).toContain('must be one object');
});

test('the words name each assumed figure', () => {
  const guessed = catalogueBadges.filter((badge) => /points/.test(badgeAssumptions(badge).join()));
  expect(
    guessed
      .map(({ effect }) => effect)
      .sort()
      .join(),
  ).toBe('combination,combination,combination,head-start,head-start,head-start');
  expect(badgeEffect(guessed[1]!)).toBe('Keeping 3 5 scores 150.');
});
