import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Desktop } from '../../../src/main/host/caller';
import { shippedProfile } from '../../../src/main/store/shippedProfiles';
import { orRefuse } from '../../../src/shared/model/result';
import { freshHost } from './support';

const profile = shippedProfile('tabletop');
const NOON = Date.UTC(2024, 2, 5, 12);

test('each game of a workbook is saved once, and its date can be changed', async () => {
  const api = freshHost().connect();
  const source = { text: '', base64: readFileSync('tests/unit/formats/sheet/evenings.ods', 'base64'), profile };
  expect(orRefuse(await api.sheets.examine(source))).toMatchObject({ preview: null, problem: { code: 'which-game' } });
  const save = async (game: number) => orRefuse(await api.sheets.save({ ...source, game, startedAt: NOON + game }));
  const [first, second, again] = [await save(1), await save(2), await save(1)];
  expect([first.added, second.added, again]).toEqual([true, true, { id: first.id, added: false }]);

  const before = orRefuse(await api.sheets.open({ id: second.id }));
  orRefuse(await api.history.setDate({ id: second.id, startedAt: NOON - 1e9 }));
  const idsOf = async (search?: string) => orRefuse(await api.history.list({ search })).matches.map(({ id }) => id);
  expect([await idsOf(), await idsOf('cat')]).toEqual([[first.id, second.id], [second.id]]);
  expect(orRefuse(await api.sheets.open({ id: second.id }))).toEqual({ ...before, startedAt: NOON - 1e9 });
});

test.each([
  ['no turns', 'Ann,Ben', /has no turns/],
  ['a separator in a name', '"Ann;Ben",Cat\n500,300', /has a separator in it/],
  [
    'too many rounds',
    `Ann,Ben\n${'F,F\n'.repeat(1001)}`,
    /1,001 rounds. A match in the history can have 1,000 at most/,
  ],
])('a sheet with %s is not saved, and the preview says so', async (_, text, message) => {
  const api = freshHost().connect();
  expect(orRefuse(await api.sheets.examine({ text, profile })).problem?.message).toMatch(message);
  expect(await api.sheets.save({ text, profile, startedAt: NOON })).toMatchObject({
    error: { message: expect.stringMatching(message) },
  });
  expect(orRefuse(await api.history.list({})).matches).toEqual([]);
});

test('a dropped file is a set, a collection, or left for the rules', async () => {
  const api = freshHost().connect();
  const drop = (fileName: string, text: string) =>
    api.dice.importDropped({ fileName, bytes: new TextEncoder().encode(text) });
  expect(await drop('my-six.json', '{"Lucky die": 6}')).toMatchObject({ value: { set: { name: 'My six' }, count: 6 } });
  expect(await drop('all.txt', 'Lucky die x6\nOdd die x7')).toMatchObject({ value: { set: null, count: 12 } });
  expect(await drop('bent.json', '[{"weights": [1]}]')).toMatchObject({
    error: { message: expect.stringContaining('the weights of die 1') },
  });
  expect(await drop('rules.json', JSON.stringify(profile))).toEqual({ ok: true, value: null });
  expect(await drop('rules.json', '{"name": "Lucky"}')).toEqual({ ok: true, value: null });
});

test('a list marks the dice that are owned, and makes each unknown one once', async () => {
  const { connect, folder } = freshHost();
  const path = join(folder, 'mine.csv');
  writeFileSync(path, 'Die,Qty,1,2,3,4,5,6\nLucky Die,2,27.3%,4.5%,9.1%,13.6%,18.2%,27.3%\nBig,3,5,1,1,1,1,1');
  const api = connect({ desktop: { chooseFiles: () => Promise.resolve([path]) } as unknown as Desktop });
  for (let time = 0; time < 2; time++) expect(orRefuse(await api.dice.importOwned())?.count).toBe(5);
  const { owned, dice } = orRefuse(await api.dice.box());
  expect(dice).toMatchObject([{ name: 'Big' }]);
  expect(owned).toEqual({ 'kcd2/Lucky die': 2, [dice[0]!.id]: 3 });
});
