import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { estimateJudge } from '../../../../src/main/analysis/estimate/estimateJudge';
import { opponentCalled } from '../../../../src/main/analysis/opponents';
import { seededRandom } from '../../../../src/main/analysis/opponents/seeded';
import { playOut as playByOpponents } from '../../../../src/main/analysis/opponents/simulate';
import { earnsTip } from '../../../../src/main/analysis/solo/road';
import { randomThrower } from '../../../../src/main/game/dice/throwing';
import { startMatch } from '../../../../src/main/game/match/state';
import { itemsOf } from '../../../../src/main/game/road/items';
import { KEEPERS } from '../../../../src/main/game/road/keepers';
import { openHistory } from '../../../../src/main/store/history/history';
import { exportHistory } from '../../../../src/main/store/history/transfer/exportHistory';
import { importHistory } from '../../../../src/main/store/history/transfer/importHistory';
import { shippedProfile } from '../../../../src/main/store/shippedProfiles';
import { isLoaded } from '../../../../src/shared/model/dice';
import type { MatchEvent } from '../../../../src/shared/model/match';
import { orRefuse } from '../../../../src/shared/model/result';
import type { FarkleApi } from '../../../../src/shared/protocol/api';
import { freshHost } from '../support';
import { ANN, bold, ok, playOut, resign } from './support';

const BEGGAR = { ...ANN, table: 'Beggar', dice: [] };
const PEASANT = { ...ANN, table: 'Peasant', dice: [], badge: 'tin-headstart' };

async function buy(api: FarkleApi, ware: string): Promise<void> {
  const { price } = (await ok(api.road.of(ANN))).pedlar.find(({ id }) => id === ware)!;
  await ok(api.road.trade({ ...ANN, type: 'purchase', ware, price }));
}

test('every keeper has a portrait, real dice, and a badge of their table', () => {
  expect(KEEPERS).toHaveLength(14);
  for (const { name, dice, prize, badge, table } of KEEPERS) {
    expect(existsSync(`src/renderer/ui/faces/keepers/${name.toLowerCase().replaceAll(' ', '-')}.svg`), name).toBe(true);
    expect(itemsOf([...dice, prize])).toHaveLength(dice.length + (prize ? 1 : 0));
    expect(itemsOf([badge])).toMatchObject(table.tier ? [{ badge: { tier: table.tier } }] : []);
  }
});

test('a win brings the wager, the prize once and the badge; a loss takes them', async () => {
  const api = freshHost().connect();
  expect(await api.road.sit(PEASANT)).toMatchObject({ error: { message: 'Beat Crumb the Mouse first.' } });
  for (let times = 0; times < 2; times++) await resign(api, await ok(api.road.sit(BEGGAR)), 'computer');
  expect(await ok(api.road.of(ANN))).toMatchObject({ purse: 24, bag: [{ id: 'Shrinking die' }] });
  expect(await api.road.sit(PEASANT)).toMatchObject({ error: { message: expect.stringContaining('a tin badge') } });
  await buy(api, 'tin-headstart');
  expect(await api.road.sit({ ...PEASANT, dice: ['Shrinking die', 'Shrinking die'] })).toMatchObject({
    error: { code: 'not-owned' },
  });
  expect(await api.road.sit({ ...BEGGAR, badge: 'tin-headstart' })).toMatchObject({ error: { code: 'wrong-badge' } });
  await resign(api, await ok(api.road.sit({ ...PEASANT, dice: ['Shrinking die'] })), 'computer');
  await resign(api, await ok(api.road.sit(PEASANT)), 'person');
  const { purse, bag, tables } = await ok(api.road.of(ANN));
  expect([purse, bag.map(({ id }) => id)]).toEqual([
    27,
    ["Cautious cheater's die", 'Shrinking die', KEEPERS[1]!.badge],
  ]);
  expect(tables.filter(({ open }) => open)).toHaveLength(3);
  expect(await ok(api.road.of({ player: 'Ben' }))).toMatchObject({ purse: 15, bag: [] });
});

test('leaving or deleting a match never escapes its loss, and an empty purse is no dead end', async () => {
  const api = freshHost().connect();
  for (const purse of [12, 9, 6, 3, 0, 0]) {
    const { id } = await ok(api.road.sit(BEGGAR));
    expect(await api.road.sit(BEGGAR)).toMatchObject({ error: { code: 'table-barred' } });
    expect(await ok(api.road.of(ANN))).toMatchObject({ purse, inPlay: { match: id } });
    await ok(api.history.remove({ id }));
    expect(await ok(api.road.of(ANN))).toMatchObject({ purse, inPlay: null });
  }
  await resign(api, await ok(api.road.sit(BEGGAR)), 'computer');
  expect((await ok(api.road.of(ANN))).purse).toBe(6);
});

test("the pedlar's prices follow worth, a purse pays once, and trading never makes money", async () => {
  const api = freshHost().connect();
  const dice = (await ok(api.road.of(ANN))).pedlar;
  expect(dice.length).toBeGreaterThan(1);
  expect(dice.toSorted((a, b) => b.price - a.price || b.worth! - a.worth!)).toEqual(dice);
  const { id: ware, price } = dice.at(-1)!;
  expect(await api.road.trade({ ...ANN, type: 'purchase', ware, price: 0 })).toMatchObject({
    error: { code: 'stale' },
  });
  const twice = await Promise.all([1, 2].map(() => api.road.trade({ ...ANN, type: 'purchase', ware, price })));
  expect(twice.map((result) => result.ok)).toEqual([true, false]);
  await ok(api.road.trade({ ...ANN, type: 'sale', ware, price: Math.floor(price / 2) }));
  expect(await ok(api.road.of(ANN))).toMatchObject({ purse: 15 - Math.ceil(price / 2), bag: [], pedlar: dice });
});

test('a cheat who is called loses, and an honest keeper is paid twice', async () => {
  const api = freshHost().connect();
  const open = await ok(api.road.sit(BEGGAR));
  expect(await api.road.accuse({ id: open.id, step: 0 })).toMatchObject({ error: { code: 'no-suspect' } });
  await resign(api, open, 'computer');
  await buy(api, 'tin-headstart');
  for (let times = 0; times < 25; times++) await resign(api, await ok(api.road.sit(PEASANT)), 'computer');
  const changes = new Set<string>();
  for (let times = 0; times < 7; times++) {
    const before = (await ok(api.road.of(ANN))).purse;
    const { id, seats } = await ok(api.road.sit({ ...BEGGAR, table: 'Wagoner' }));
    expect(seats.flatMap(({ dice }) => dice).some(isLoaded)).toBe(false);
    const shown = (await ok(api.road.accuse({ id, step: 0 }))).seats.flatMap(({ dice }) => dice);
    changes.add(`${shown.some(isLoaded) ? 'loaded' : 'honest'} ${(await ok(api.road.of(ANN))).purse - before}`);
  }
  expect([...changes].sort()).toEqual(['honest -20', 'loaded 10', 'loaded 20']);
  expect((await ok(api.records.of(ANN))).honours.find(({ id }) => id === 'caught-cheat')?.earned).not.toBeNull();
});

test('a rename, an export and an import carry the road, and a bad entry is named', async () => {
  const [here, there] = [freshHost(), freshHost()];
  const api = here.connect();
  await resign(api, await ok(api.road.sit(BEGGAR)), 'computer');
  await buy(api, 'tin-headstart');
  const road = await ok(api.road.of(ANN));
  const { id } = (await ok(api.players.list())).find(({ name }) => name === 'Ann')!;
  await ok(api.players.rename({ id, name: 'Anna' }));

  const path = join(here.folder, 'export.json');
  const [from, to] = [openHistory(here.folder), openHistory(there.folder)];
  exportHistory(from, path);
  expect([importHistory(to, path), importHistory(to, path)]).toEqual([
    { imported: 1, skipped: 0, entries: 3 },
    { imported: 0, skipped: 1 },
  ]);
  writeFileSync(path, readFileSync(path, 'utf8').replace('"groschen":2', '"groschen":-2'));
  expect(importHistory(to, path).refused?.causes).toEqual([expect.stringMatching(/line \d+, an entry: .*groschen/)]);
  from.close();
  to.close();
  expect(await ok(there.connect().road.of({ player: 'Anna' }))).toEqual({ ...road, player: 'Anna' });
});

test('a deleted win takes its winnings with it until it is brought back, and a merge joins two roads', async () => {
  const api = freshHost().connect();
  const { id } = await resign(api, await ok(api.road.sit(BEGGAR)), 'computer');
  const won = await ok(api.road.of(ANN));
  await ok(api.history.remove({ id }));
  expect(await ok(api.road.of(ANN))).toMatchObject({ purse: 12, bag: [] });
  await ok(api.history.putBack({ id }));
  expect(await ok(api.road.of(ANN))).toEqual(won);

  await resign(api, await ok(api.road.sit({ ...BEGGAR, player: 'Annie' })), 'computer');
  const players = await ok(api.players.list());
  const [from, into] = ['Annie', 'Ann'].map((name) => players.find((player) => player.name === name)!.id);
  await ok(api.players.merge({ from: from!, into: into! }));
  expect(await ok(api.road.of(ANN))).toMatchObject({ purse: 24, bag: won.bag });
  expect(await ok(api.records.players())).toEqual(['Ann']);
});

test('the room tips a match with no error, and never a careless one', async () => {
  const api = freshHost().connect();
  const { id } = await playOut(api, await ok(api.road.sit(BEGGAR)), bold);
  expect((await ok(api.road.of(ANN))).played).toMatchObject([{ match: id, extra: 0 }]);

  const seats = [{ name: 'Ann' }, { name: 'Keeper', opponent: 'steady' }] as const;
  const setup = { kind: 'virtual', profile: shippedProfile('tavern-badges'), seats } as const;
  const judge = estimateJudge(setup.profile);
  const tips = (['perfect', 'novice'] as const).map((style) => {
    const log: MatchEvent[] = [];
    const players = [style, 'steady' as const].map((id) => opponentCalled(id, judge));
    playByOpponents(orRefuse(startMatch(setup)), players, randomThrower(seededRandom(2)), log);
    return earnsTip({ setup, log }, judge);
  });
  expect(tips).toEqual([true, false]);
});
