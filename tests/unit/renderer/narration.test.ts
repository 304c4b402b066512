import { expect, test } from 'vitest';
import { viewOf } from '../../../src/main/game/view/view';
import { shippedProfile } from '../../../src/main/store/shippedProfiles';
import { describeKeep, describeLastTurn, headline, whyNoKeep } from '../../../src/renderer/match/narration';
import { replayOf, tableOf, type Step } from '../support/matches';

const viewAfter = (id: string, ...steps: Step[]) => viewOf('m', 0, replayOf(tableOf(shippedProfile(id)), ...steps));

test('a bonus throw is told apart from the stake', () => {
  const after = (bonus: string) => describeLastTurn(viewAfter('tabletop-bonus', '123456', 'roll 123456', bonus));
  expect(after('115234')).toBe('A banked 1,500 + bonus 250, from 2 × Single 1 (200) + Single 5 (50)');
  expect(after('223346')).toBe('Bonus throw: A lost 1,500');
});

test("a Devil's Head is called wild, and named for what it stands for", () => {
  const view = viewAfter('devils-tavern', '33224D');
  expect(describeKeep(view.turn!.keeps[0]!)).toBe('Three 3s, with the Head as a 3');
  expect(whyNoKeep(view, [5])).toBe("A Devil's Head is wild: pick the dice that it joins");
  expect(whyNoKeep(viewAfter('devils-tavern', '13346D', 'roll 1', '1236D'), [5])).toMatch(/nothing to join/);
});

test('rounds that are played alone end with the score, not with a win', () => {
  const turns = Array.from({ length: 10 }, () => ['111234', 'bank 111']).flat();
  const played = replayOf(tableOf(shippedProfile('ten-turns'), [0]), ...turns);
  expect(headline(viewOf('m', 0, played))).toBe('You scored 10,000');
});
