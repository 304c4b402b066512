import { expect, test } from 'vitest';
import { honoursOf } from '../../../../src/main/analysis/solo/honours';
import { shippedProfile } from '../../../../src/main/store/shippedProfiles';
import type { Outing, Records, Study } from '../../../../src/shared/model/records';
import { orRefuse } from '../../../../src/shared/model/result';
import { freshHost } from '../support';
import { ANN, ok, playOut } from './support';

const tavern = shippedProfile('tavern');
const earned = ({ honours }: Pick<Records, 'honours'>) => honours.flatMap(({ id, earned }) => (earned ? id : []));

test('records and honours come from the matches, and go with them', async () => {
  // Ann Farkles, and Ben banks 4,000. Then Ann throws hot dice twice, and banks 5,000.
  const api = freshHost({
    FARKLE_HOUSE_SCRIPT: '223346,111112,123456,123456,111123',
    FARKLE_HOUSE_SEED: '1',
  }).connect();
  const plan = {
    kind: 'virtual',
    profile: { ...tavern, end: { ...tavern.end, target: 5000 } },
    seats: [{ name: 'Ann' }, { name: 'Ben' }],
  } as const;
  const { id } = await playOut(api, await ok(api.match.start(plan)), ({ hotDice }) => (hotDice ? 'roll' : 'bank'));
  const records = await ok(api.records.of(ANN));
  expect(records.rules).toMatchObject([
    { rules: 'Tavern', tenTurns: null, turn: { points: 5000, match: id }, comeback: { points: 4000 } },
  ]);
  expect(earned(records)).toEqual(['first-win', 'long-way-back', 'twice-hot']);
  expect(await ok(api.records.of({ player: 'Ben' }))).toMatchObject({
    rules: [{ turn: { points: 4000 }, comeback: null }],
  });
  await ok(api.history.remove({ id }));
  expect(await ok(api.records.of(ANN))).toMatchObject({ rules: [], unstudied: { count: 0 } });
});

test('ten turns alone set a record, unless the coach helped', async () => {
  const api = freshHost().connect();
  const { seats } = await playOut(api, await ok(api.records.playTenTurns({ ...ANN, profile: tavern })));
  await ok(api.settings.change({ tutor: true }));
  await playOut(api, await ok(api.records.playTenTurns({ player: 'Ben', profile: tavern })));
  expect((await ok(api.records.of(ANN))).rules[0]?.tenTurns?.points).toBe(seats[0]!.score);
  expect((await ok(api.records.of({ player: 'Ben' }))).rules).toEqual([]);
});

test('honours for good play need an exact review of enough decisions, and a run must be unbroken', () => {
  const clean: Study = {
    exact: true,
    unit: 'chance',
    luck: -0.2,
    errors: 0.01,
    rivalErrors: 0.05,
    decisions: 20,
    slips: [],
  };
  const outing = (study: Partial<Study>, won = true): Outing => ({
    ...{ match: 'm', at: 0, rules: 'Tavern', seats: 2, opponents: ['steady'], won, bestTurn: 0 },
    feats: { tenTurns: null, comeback: 0, done: [] },
    study: { ...clean, ...study },
  });
  const after = (...outings: Outing[]) => earned({ honours: honoursOf({ outings, entries: [] }) });
  expect(after(outing({}))).toEqual(['first-win', 'clean', 'outplayed', 'against-luck']);
  expect(after(outing({ errors: 0 }, false))).toEqual(['clean', 'perfect', 'outplayed', 'good-loser']);
  expect(after(outing({ exact: false }), outing({ decisions: 3 }))).toEqual(['first-win']);
  const slipped = outing({ slips: [{ position: 1, faces: [], loss: 0.02, grade: 'doubtful', habit: '' }] });
  expect(after(outing({}), outing({}), slipped, outing({}))).not.toContain('three-clean');
  expect(after(slipped, outing({}), outing({}), outing({}), slipped)).toContain('three-clean');
});

test('ten turns can be begun under every shipped profile', async () => {
  const api = freshHost().connect();
  for (const { id, rules } of await ok(api.profiles.list())) {
    const begun = await api.records.playTenTurns({ ...ANN, profile: orRefuse(rules).profile });
    expect(begun, id).toMatchObject({ value: { profile: { end: { rounds: 10 } } } });
  }
});
