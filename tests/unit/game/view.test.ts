import { expect, test } from 'vitest';
import { describeRules } from '../../../src/main/game/rules/describe';
import { viewOf } from '../../../src/main/game/view/view';
import { shippedProfile } from '../../../src/main/store/shippedProfiles';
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
  expect(lastTurn).toMatchObject({ hotDice: 1, result: { points: 1550 } });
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
