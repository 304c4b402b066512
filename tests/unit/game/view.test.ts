import { expect, test } from 'vitest';
import { describeRules } from '../../../src/main/game/rules/describe';
import { viewOf } from '../../../src/main/game/view/view';
import { shippedProfile } from '../../../src/main/store/shippedProfiles';
import { profileWith } from '../support/profiles';
import { replayOf, tableOf, type Step } from '../support/matches';

const viewAfter = (id: string, ...steps: Step[]) => viewOf('m', 0, replayOf(tableOf(shippedProfile(id)), ...steps));
const lie = (dice: { place: string; face: unknown }[]) => dice.map(({ place, face }) => `${place} ${face}`);

test('lists every selection with what its buttons say, the best first', () => {
  const { keeps } = viewAfter('boxed', '155234').turn!;
  expect(keeps.map(({ dice }) => dice.join(''))).toEqual(['012', '01', '02', '0', '12', '1', '2']);
  expect(keeps[0]).toMatchObject({
    points: 200,
    roll: { label: 'Throw 3 dice', barred: null },
    bank: { label: 'Bank 200', barred: '300 more to get on the board' },
  });
});

test('shows a Farkle as it fell until the next throw', () => {
  const { lastTurn, turn } = viewAfter('tavern', '211346', 'roll 11', '2346');
  expect(lie(lastTurn!.dice)).toEqual(['table 2', 'tray 1', 'tray 1', 'table 3', 'table 4', 'table 6']);
  expect(lastTurn).toMatchObject({ throws: 2, result: { outcome: 'farkle', lost: 200 } });
  expect(turn).toMatchObject({ seat: 1, throws: 0, throw: { label: 'Throw 6 dice' } });
  expect(viewAfter('tavern', '211346', 'roll 11', '2346', '123466').lastTurn).toBeNull();
});

test('shows what the bonus throw kept', () => {
  const { lastTurn } = viewAfter('tabletop-bonus', '123456', 'roll 123456', '523346');
  expect(lastTurn!.kept.map(({ points }) => points)).toEqual([1500, 50]);
  expect(lastTurn).toMatchObject({ bonus: true, result: { points: 1550 } });
  expect(viewAfter('tabletop-bonus', '123456').turn!.keeps[0]).toMatchObject({ bonus: true });
  expect(viewAfter('tavern', '123456').turn!.keeps[0]).toMatchObject({ bonus: false, hotDice: true });
});

test.each([
  ['33224D', [3]],
  ['23455D', [6]],
  ['12356D', [4]],
  ['11236D', [1]],
  ['15336D', [3]],
  ['12346D', [5]],
])('says what the Head in %s stands for', (thrown, headsAs) => {
  expect(viewAfter('devils-tavern', thrown).turn!.keeps[0]).toMatchObject({ headsAs });
});

test('says what brought a play-off, and why a last round is called off', () => {
  const rules = profileWith({ end: { target: 1000, mode: 'one-last-turn', tie: 'play-off' } });
  const after = (...steps: Step[]) => viewOf('m', 0, replayOf(tableOf(rules, [0, 0, 0], 'real'), ...steps));
  expect(after(1000, 1000).stageReason).toBeNull();
  expect(after(1000, 1000, 0).stageReason).toBe('A and B tied on 1,000');
  expect(after(1000, 1000, 0, 50, 0)).toMatchObject({ stage: 'over', stageReason: 'A and B tied on 1,000' });
  expect(after(1000, { type: 'resign', seat: 0 }).stageReason).toMatch(/^The last round is off: A has left/);
  expect(after(1000, { type: 'resign', seat: 0 }, 50).stageReason).toBeNull();
});

test('the card has every combination that is on, and none that is off', () => {
  const names = (id: string) => describeRules(shippedProfile(id)).combinations.map(({ name }) => name);
  const basics = ['Single 1', 'Single 5', ...[1, 2, 3, 4, 5, 6].map((pip) => `Three ${pip}s`)];
  expect(names('greed')).toEqual(basics);
  expect(names('zilch')).toEqual([
    ...basics,
    ...[
      'Four of a kind',
      'Five of a kind',
      'Six of a kind',
      'Straight 1–6',
      'Three pairs',
      'Four and a pair',
      'Nothing',
    ],
  ]);
});
