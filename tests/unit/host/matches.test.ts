import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/main/analysis/opponents/seeded';
import { Matches } from '../../../src/main/host/matches/matches';
import { rematchOf, setupFrom } from '../../../src/main/game/match/plan';
import { shippedProfile } from '../../../src/main/store/shippedProfiles';
import type { MatchEvent } from '../../../src/shared/model/match';
import { orRefuse } from '../../../src/shared/model/result';
import { freshHistory, refusalOf } from '../store/history/support';
import { faces, tableOf } from '../support/matches';

const TAVERN = tableOf(shippedProfile('tavern'));
const THROW: MatchEvent = { type: 'throw', faces: faces('115234') };

function running() {
  const history = freshHistory();
  const other = freshHistory(history.folder);
  /** At each showing, how many entries another connection could already read. */
  const savedWhenShown: number[] = [];
  const matches = new Matches(history, ({ id }) => savedWhenShown.push(other.load(id).log.length));
  return { history, matches, savedWhenShown, id: matches.start(TAVERN).id };
}

test('a move is committed before it is shown', () => {
  const { matches, savedWhenShown, id } = running();
  matches.append(id, 0, [THROW]);
  expect(savedWhenShown).toEqual([0, 1]);
});

test('a move that cannot be saved is not made, and can be made later', () => {
  const { history, matches, savedWhenShown, id } = running();
  history.use(({ database }) => database.pragma('query_only = ON'));
  expect(refusalOf(() => matches.append(id, 0, [THROW])).code).toBe('read-only');
  expect(savedWhenShown).toEqual([0]);
  expect(matches.append(id, 0, [THROW]).step).toBe(1);
});

test('a repeated request, or one with an illegal part, changes nothing', () => {
  const { history, matches, id } = running();
  matches.append(id, 0, [THROW]);
  expect(refusalOf(() => matches.append(id, 0, [THROW])).code).toBe('stale');
  expect(refusalOf(() => matches.append(id, 1, [{ type: 'keep', dice: [0], then: 'roll' }, THROW])).code).toBe(
    'dice-count',
  );
  expect(history.load(id).log).toEqual([THROW]);
});

test('a virtual throw cannot be undone', () => {
  const { matches, id } = running();
  matches.append(id, 0, [THROW]);
  const undo = { type: 'amend', reason: 'undo', from: 0, remove: 1, insert: [] } as const;
  expect(refusalOf(() => matches.append(id, 1, [undo])).code).toBe('virtual-dice');
});

test('a plan sets the target for one match, and a random first player keeps the order round the table', () => {
  const plan = { ...tableOf(shippedProfile('tavern'), [0, 0, 0]), target: 500, randomFirst: true };
  const random = seededRandom(1);
  const setups = Array.from({ length: 40 }, () => orRefuse(setupFrom(plan, random)));
  expect(new Set(setups.map(({ seats }) => seats.map(({ name }) => name).join('')))).toEqual(
    new Set(['ABC', 'BCA', 'CAB']),
  );
  expect([setups[0]!.profile.end.target, plan.profile.end.target]).toEqual([500, 4000]);
  expect(setupFrom({ ...plan, seats: [{ name: 'ann' }, { name: 'Ann' }] }, random)).toMatchObject({
    error: { code: 'same-name' },
  });
});

test('a rematch passes the first throw on, but not where a head start was given for the order', () => {
  const order = (headStarts: number[]) =>
    rematchOf(tableOf(shippedProfile('tavern'), headStarts), ['Late']).seats.map(({ name }) => name);
  expect(order([0, 0])).toEqual(['B', 'Late', 'A']);
  expect(order([0, 300])).toEqual(['A', 'B', 'Late']);
});
