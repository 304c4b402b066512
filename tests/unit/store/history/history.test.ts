import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rewind } from '../../../../src/main/game/match/replay';
import type { History } from '../../../../src/main/store/history/history';
import { arbitraryProfile, profileWith } from '../../support/profiles';
import { MIGRATIONS } from '../../../../src/main/store/history/schema';
import { byTotals, playedMatch, setupOf } from './matches';
import { append, freshHistory, listed, refusalOf } from './support';

const scores = (history: History) => listed(history)[0]?.players.map(({ name, score }) => `${name} ${score}`);

test('the database is durable and marked as ours', () => {
  const pragma = (name: string) => history.use(({ database }) => database.pragma(name, { simple: true }));
  const history = freshHistory();
  expect(['journal_mode', 'synchronous', 'application_id', 'user_version'].map(pragma)).toEqual([
    'wal',
    2,
    0x46726b6c,
    MIGRATIONS.length,
  ]);
});

test('a match saved move by move is the same as one saved whole', () => {
  const [whole, stepwise] = [freshHistory(), freshHistory()];
  let seed = 0;
  fc.assert(
    fc.property(
      arbitraryProfile(),
      fc.integer({ min: 1, max: 4 }),
      fc.integer({ min: 1, max: 3 }),
      (profile, seats, stride) => {
        const setup = setupOf(['Ann', 'Ben', 'Cat', 'Dev'].slice(0, seats), { profile });
        const { record, played } = playedMatch(++seed, setup, { steps: 90 });
        whole.create(record, played);
        stepwise.create({ ...record, log: [] }, rewind(played, 0));
        for (let step = 0; step < record.log.length; step += stride) {
          stepwise.append(record.id, step, record.log.slice(step, step + stride), rewind(played, step + stride));
        }
        expect(whole.load(record.id)).toEqual(record);
        expect(stepwise.load(record.id)).toEqual(record);
      },
    ),
    { seed: 5, numRuns: 20 },
  );
  const seats = (history: History) => history.use((open) => open.rows('SELECT * FROM seats'));
  expect(seats(stepwise)).toEqual(seats(whole));
  expect(listed(stepwise, { result: 'finished' })).toEqual(listed(whole).filter(({ finished }) => finished));
});

test('a seat keeps its dice, head start and opponent', () => {
  const dice = Array.from({ length: 6 }, () => ({ name: 'Lucky', weights: [6, 1, 2, 3, 4, 6] }));
  const seats = [
    { name: 'Ann', headStart: 500 },
    { name: 'Old Tom', opponent: 'steady' as const, dice, secret: true },
  ];
  const { record, played } = playedMatch(1, setupOf(seats, { profile: profileWith({ loadedDice: true }) }));
  const history = freshHistory();
  history.create(record, played);
  history.close();
  expect(history.load(record.id)).toEqual(record);
});

test('a move from an out-of-date copy is refused', () => {
  const app = freshHistory();
  const other = freshHistory(app.folder);
  const { record, played } = byTotals('a', ['Ann', 'Ben'], [300]);
  app.create(record, played);
  append(other, 'a', { type: 'total', points: 500 });
  for (const step of [1, 3]) {
    expect(refusalOf(() => app.append('a', step, [{ type: 'total', points: 50 }], played)).code).toBe('stale');
  }
  expect(scores(app)).toEqual(['Ann 300', 'Ben 500']);
  expect(refusalOf(() => app.create(record, played)).code).toBe('match-exists');
  expect(refusalOf(() => app.load('b')).code).toBe('no-such-match');
});

test('the summary follows a late player, a win and their undoing', () => {
  const history = freshHistory();
  history.createMany([byTotals('a', ['Ann', 'Ben'], [300])]);
  append(history, 'a', { type: 'join', name: 'Cat', headStart: 100 });
  append(history, 'a', { type: 'total', points: 4000 });
  expect(scores(history)).toEqual(['Ann 300', 'Ben 4000', 'Cat 100']);
  expect(listed(history, { unfinished: true })).toEqual([]);
  expect(listed(history, { search: 'cat' })).toHaveLength(1);

  append(history, 'a', { type: 'amend', reason: 'undo', from: 1, remove: 2, insert: [] });
  expect(scores(history)).toEqual(['Ann 300', 'Ben 0']);
  expect(listed(history, { unfinished: true })).toHaveLength(1);
  expect(listed(history, { search: 'cat' })).toEqual([]);
  expect(history.load('a').log).toHaveLength(4);
});

test('matches started in one millisecond keep their order', () => {
  const history = freshHistory();
  history.createMany(Array.from({ length: 1100 }, (_, index) => byTotals(`m${index}`, ['Ann'], [])));
  expect(listed(history, { limit: 2 }).map(({ id }) => id)).toEqual(['m1099', 'm1098']);
});
