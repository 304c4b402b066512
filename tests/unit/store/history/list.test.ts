import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deleteMatch, putBack, setNote } from '../../../../src/main/store/history/edit';
import { listMatches, listRules } from '../../../../src/main/store/history/list';
import type { MatchPage } from '../../../../src/shared/model/history';
import { profileWith } from '../../support/profiles';
import { byTotals, DAY, matchOf, playedMatch, setupOf, START, tabletop, tavern } from './matches';
import { everything, freshHistory, idsOf, integrityOf, listed, playerId } from './support';

function family() {
  const history = freshHistory();
  const level = profileWith({ name: 'Level pegging', end: { target: 500, mode: 'equal-turns' } });
  const tie = [500, 500].map((points) => ({ type: 'total' as const, points }));
  // Saved out of order, as an import does.
  history.createMany([
    byTotals('ben-wins', ['Zoë', 'Ben'], [0, 4000], START + DAY),
    byTotals('ann-wins', ['Ann', 'Ben'], [4000], START),
    matchOf('tied', setupOf(['Ann', 'Zoë'], { kind: 'real', profile: level }), tie, START + 2 * DAY),
    matchOf('open', setupOf(['Ann', { name: 'Steady', opponent: 'steady' }]), [], START + 3 * DAY),
  ]);
  history.use((open) => setNote(open, 'ben-wins', "Grandma's birthday, at the café"));
  return history;
}

test('a summary holds the players, their scores and the result', () => {
  expect(listed(family(), { search: 'birthday' })).toMatchObject([
    {
      startedAt: START + DAY,
      kind: 'real',
      rules: tavern.name,
      target: 4000,
      finished: true,
      rounds: 1,
      players: [
        { name: 'Zoë', score: 0, won: false, opponent: null },
        { name: 'Ben', score: 4000, won: true },
      ],
    },
  ]);
});

test('each filter picks its matches, newest first', () => {
  const history = family();
  const [ann, ben] = [playerId(history, 'Ann'), playerId(history, 'Ben')];
  expect(idsOf(history)).toEqual(['open', 'tied', 'ben-wins', 'ann-wins']);
  expect(idsOf(history, { player: ann })).toEqual(['open', 'tied', 'ann-wins']);
  expect(idsOf(history, { player: ann, result: 'won' })).toEqual(['tied', 'ann-wins']);
  expect(idsOf(history, { player: ben, result: 'lost' })).toEqual(['ann-wins']);
  expect(idsOf(history, { result: 'shared' })).toEqual(['tied']);
  expect(idsOf(history, { unfinished: true })).toEqual(['open']);
  expect(idsOf(history, { kind: 'virtual' })).toEqual(['open']);
  expect(idsOf(history, { rules: 'Level pegging' })).toEqual(['tied']);
  expect(idsOf(history, { rules: 'Unknown' })).toEqual([]);
  expect(idsOf(history, { from: START + DAY, to: START + 3 * DAY })).toEqual(['tied', 'ben-wins']);
  expect(history.use(listRules)).toEqual(['Level pegging', tavern.name]);
});

test.each([
  ['zoe', ['tied', 'ben-wins']],
  [' ANN, zoë ', ['tied']],
  ['peg', ['tied']],
  ['steady', ['open']],
  ['ben birth', ['ben-wins']],
  ["grandma's CAFE", ['ben-wins']],
  ['ann birthday', []],
  ['unfinished', []],
  ['%', []],
  ['" OR tags:real', []],
])('searching for %j', (search, ids) => {
  expect(idsOf(family(), { search })).toEqual(ids);
});

test('no search text is taken for query syntax', () => {
  const history = family();
  const text = fc.string({
    unit: fc.oneof(fc.constantFrom(...'"*():^-+ \0', 'AND', 'NEAR'), fc.string({ unit: 'binary', maxLength: 1 })),
  });
  fc.assert(
    fc.property(text, (search) => Array.isArray(idsOf(history, { search }))),
    { seed: 1, numRuns: 500 },
  );
});

test('pages together are the whole list, under any filter', () => {
  const history = freshHistory();
  const names = ['Ann', 'Ben', 'Cat'];
  const setupFor = (seed: number) => setupOf(names.toSpliced(seed % 3, 1), { profile: seed % 4 ? tavern : tabletop });
  history.createMany(Array.from({ length: 60 }, (_, seed) => playedMatch(seed, setupFor(seed), { steps: 70 })));
  const all = listed(history, { limit: 100 });
  const maybe = <Value>(...values: Value[]) => fc.constantFrom(undefined, ...values);
  const filters = fc.record({
    player: maybe(...names.map((name) => playerId(history, name))),
    rules: maybe(tavern.name, tabletop.name),
    unfinished: maybe(true),
    from: maybe(START + 20_000),
    limit: fc.integer({ min: 1, max: 30 }),
  });
  fc.assert(
    fc.property(filters, (query) => {
      const found = [];
      for (let after: number | null | undefined; after !== null;) {
        const page: MatchPage = history.use((open) => listMatches(open, { ...query, after: after ?? undefined }));
        found.push(...page.matches);
        after = page.next;
      }
      const fitting = all.filter(
        ({ players, rules, finished, startedAt }) =>
          players.some(({ player }) => player === (query.player ?? player)) &&
          rules === (query.rules ?? rules) &&
          !(query.unfinished && finished) &&
          startedAt >= (query.from ?? 0),
      );
      expect(found).toEqual(fitting);
    }),
    { seed: 2 },
  );
});

test('a deleted match is gone from every view, and comes back whole', () => {
  const history = family();
  const before = everything(history);
  const deleted = history.use((open) => deleteMatch(open, 'ben-wins'));
  expect(idsOf(history, { search: 'ben' })).toEqual(['ann-wins']);
  expect(idsOf(history, { search: 'birthday' })).toEqual([]);
  history.use((open) => putBack(open, deleted));
  expect(everything(history)).toEqual(before);
  expect(idsOf(history, { search: 'birthday' })).toEqual(['ben-wins']);
  expect(integrityOf(history)).toBe('ok');
});
