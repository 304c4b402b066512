import { expect, test, vi } from 'vitest';
import catalogue from '../../../rules/dice/badges.json';
import { seededRandom } from '../../../src/main/analysis/opponents/seeded';
import { randomThrower } from '../../../src/main/game/dice/throwing';
import { decisionsOf } from '../../../src/main/game/match/choices';
import { playOn } from '../../../src/main/game/match/replay';
import { narrate } from '../../../src/main/game/view/narrate';
import { viewOf } from '../../../src/main/game/view/view';
import { personsMove } from '../../../src/main/host/matches/moves';
import { SHIPPED_IDS, shippedProfile } from '../../../src/main/store/shippedProfiles';
import { announcement, describeBadgeIn, describeLastTurn, roundNote } from '../../../src/renderer/match/narration';
import { promptAt } from '../../../src/renderer/match/play/prompts';
import { TablePlay } from '../../../src/renderer/match/play/TablePlay.svelte';
import { stampOf } from '../../../src/renderer/match/table/scene/stamps';
import { momentsOfMove } from '../../../src/renderer/match/table/scene/whatHappened';
import { noteOn, turnsLeft, wayToGo } from '../../../src/renderer/match/table/seatNotes';
import { stakeOf } from '../../../src/renderer/match/viewFacts';
import type { Badge } from '../../../src/shared/model/badge';
import type { MatchSetup } from '../../../src/shared/model/match';
import { orRefuse } from '../../../src/shared/model/result';
import type { MatchView, Move } from '../../../src/shared/model/view';
import { replayOf, tableOf, type Step } from '../support/matches';

// No move is sent, so the table needs nothing of the host.
vi.hoisted(() => vi.stubGlobal('window', { farkle: {} }).stubGlobal('reportError', undefined));

const BADGES = catalogue.badges as Badge[];
const under = (id: string, ...scores: number[]) => tableOf(shippedProfile(id), scores.length > 0 ? scores : undefined);
const viewAfter = (setup: MatchSetup, ...steps: Step[]) => viewOf('m', steps.length, replayOf(setup, ...steps));

function wearing(...ids: string[]): MatchSetup {
  const setup = under('tavern-badges');
  return {
    ...setup,
    seats: setup.seats.map((seat, at) => ({
      ...seat,
      ...(ids[at] && { badge: BADGES.find(({ id }) => id === ids[at])! }),
    })),
  };
}

/** The moves that these presses ask for. */
async function press(view: MatchView, presses: (table: TablePlay) => void) {
  const moves: Move[] = [];
  const table = new TablePlay(view, (move) => !moves.push(move));
  presses(table);
  await new Promise(setImmediate);
  return { moves, table };
}

/** As a player makes it, die by die. */
function make(table: TablePlay, move: Move): void {
  if (move.type === 'take') return table.take();
  if (move.type === 'pass') return table.acceptFarkle();
  if (move.type === 'change') table.ready(move.how === 'chance' ? 'chance' : 'badge');
  if (move.type === 'keep' && move.badge) table.ready('badge');
  if ('dice' in move) for (const die of move.dice) table.toggle(die);
  table.act(move.type === 'keep' ? move.then : 'roll');
}

test('under all shipped rules and badges, whatever the rules allow can be pressed, and is put into words', async () => {
  const random = seededRandom(5);
  const thrower = randomThrower(random);
  const kinds = new Set<string>();
  for (const setup of [
    under('high-stakes', 500, 500),
    ...SHIPPED_IDS.map((id) => under(id)),
    ...BADGES.map(({ id }) => wearing(id!)),
  ]) {
    let played = replayOf(setup);
    for (let step = 0; step < 30 && played.state.stage !== 'over'; step++) {
      const view = viewOf('m', step, played);
      const open = decisionsOf(played.state, 'every');
      const move: Move = open[random(open.length || 1)] ?? { type: 'throw' };
      const { moves, table } = await press(view, (table) => make(table, move));
      expect(moves).toEqual([move]);
      kinds.add(move.type === 'change' ? move.how : move.type === 'keep' && move.badge ? 'badge' : move.type);

      if (!view.lastTurn) expect(stakeOf(view.turn)).toBe(view.turn!.stake);
      const words = [announcement(view), promptAt(table), roundNote(view), wayToGo(view, 0), noteOn(view, 0)?.text];
      expect(words.join()).not.toMatch(/undefined|null|NaN/);
      played = orRefuse(playOn(played, personsMove(played.state, move, thrower)));
    }
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['take', 'decline', 'rethrow', 'extra', 'set', 'badge']));
});

test('a Farkle that could be saved waits, whatever was typed ahead', async () => {
  const view = viewAfter(wearing('tin-resurrection'), '223346');
  expect(stampOf(view, false)).toBeNull();
  expect(stampOf(view, true)?.text).toBe('Farkle, unless…');
  const ahead = await press(view, (table) => (table.selectBest(), table.act('bank'), table.act('roll')));
  expect(ahead.moves).toEqual([]);
  expect(promptAt(ahead.table)).toBe('Nothing scores. Your badge could save it');
  expect((await press(view, (table) => table.acceptFarkle())).moves).toEqual([{ type: 'pass' }]);
});

test('dice that were picked to keep are not thrown again by readying the badge', async () => {
  const view = viewAfter(wearing('gold-fortune'), '112346');
  const { moves, table } = await press(view, (table) => (table.selectBest(), table.ready('badge'), table.act('roll')));
  expect(moves).toEqual([]);
  expect(promptAt(table)).toBe('Pick up to 3 dice to throw again');
});

test('the second chance comes with its die picked', async () => {
  const { moves } = await press(
    viewAfter(under('dice-10000'), '123455'),
    (table) => (table.ready('chance'), table.act('roll')),
  );
  expect(moves).toEqual([{ type: 'change', how: 'chance', dice: [4] }]);
});

test('a badge that is used is a moment, also where it only turns a die', () => {
  const setup = wearing('gold-transmutation');
  const after = viewAfter(setup, '223346', { type: 'change', how: 'set', dice: [0] });
  expect(momentsOfMove(viewAfter(setup, '223346'), after)).toEqual(['throw', 'badge']);
  expect(announcement(after)).toBe('A used Gold badge of transmutation to turn a 2 to a 1. A threw 1, 2, 3, 3, 4, 6');
});

test('a rule that strikes is named on the felt, with its points', () => {
  const toxic = viewAfter(under('toxic-twos'), '222215');
  expect([stampOf(toxic, true)?.text, describeLastTurn(toxic)]).toEqual([
    'Toxic twos!',
    'A scored nothing. Toxic twos: a throw with four or more 2s is a Farkle',
  ]);
  expect(stampOf(viewAfter(under('flash'), '44426', 'roll 444', '42'), true)?.text).toBe('Void: a 4 again');
  expect(describeLastTurn(viewAfter(under('tysyacha', 400, 405), '12346', 'bank 1'))).toBe(
    'A banked 10. Overtaken: B −50',
  );
  const race = viewAfter(under('tysyacha', 250, 880));
  expect([0, 1].map((seat) => noteOn(race, seat)?.text)).toEqual(['In a pit', 'On the barrel: try 1 of 3']);
  expect(roundNote(viewAfter(under('ten-turns')))).toBe('Round 1 of 10');
});

test('the race counts the turns left, and begins at a badge of head start', () => {
  const view = viewAfter(under('ten-turns'), '223346');
  expect([0, 1].map((seat) => turnsLeft(view, seat))).toEqual(['9 turns left', '10 turns left']);
  expect(viewAfter(wearing('silver-headstart')).seats[0]?.headStart).toBe(500);
  expect(viewAfter(wearing('silver-headstart', 'silver-defence')).seats[0]?.headStart).toBe(0);
  expect(wayToGo(viewAfter(under('five-dice'), '33333'), 0)).toBe('Won at once');
});

test.each([
  ['high-stakes', [0, 0], '122346', '400 more to get on the board'],
  ['doghouse', [2000, 0], '152336', '50 more for a multiple of 100'],
  ['zehntausend', [0, 0], '44423', 'Throw once more after a triple'],
  ['tysyacha', [250, 0], '12346', '40 more to climb out of the pit, past 299'],
  ['tysyacha', [880, 0], '12346', '110 more to reach the target from the barrel'],
  ['tysyacha', [850, 0], '11123', 'A bank stops on the barrel, at 880'],
  ['tysyacha', [545, 0], '12346', 'A bank lands on 555: back to 0'],
  ['tysyacha', [400, 405], '12346', 'A bank overtakes B, who loses 50'],
  ['toxic-twos', [9950, 600], '122346', '50 past the exact target. B would get the 100'],
])('%s on %j: %s is told "%s" before a bank', async (id, scores, faces, words) => {
  const { table } = await press(viewAfter(under(id, ...scores), faces), (table) => table.selectBest());
  expect(promptAt(table)).toBe(words);
});

test('the best dice do not pass an exact target while others reach it', async () => {
  const { moves } = await press(
    viewAfter(under('dix-mille', 9950, 0), '152344'),
    (table) => (table.selectBest(), table.act('bank')),
  );
  expect(moves).toEqual([{ type: 'keep', dice: [1], then: 'bank' }]);
});

test("the full set's penalty is not held over a throw that has scored", () => {
  expect(viewAfter(under('dix-mille', 3000, 0)).turn?.reminders).toEqual(['A Farkle now costs 1,000']);
  expect(viewAfter(under('dix-mille', 3000, 0), '152344').turn?.reminders).toEqual([]);
});

test.each([
  ['gold-doppelganger', 'doubled by the badge'],
  ['tin-warlord', 'and the badge adds 25%'],
  ['emperor', '× 3 by the badge'],
  ['carpenter', 'whose points are assumed'],
  ['tyche', ''],
])('a keep says what %s adds to it', async (id, words) => {
  const view = viewAfter(wearing(id), '111356');
  const { table } = await press(view, (table) => (table.selectBest(), table.ready('badge')));
  expect(describeBadgeIn(view, table.keep!)).toBe(words);
});

test('a badge that has no use says why, until something else is done', async () => {
  const view = viewAfter(wearing('tin-resurrection'), '112346');
  expect(promptAt((await press(view, (table) => table.ready('badge'))).table)).toBe('The badge is for a Farkle');
  expect(promptAt((await press(view, (table) => (table.ready('badge'), table.putBack()))).table)).toBe(
    'Pick the dice to keep',
  );
});

test("the computer's badge, whose change and throw come a step apart, is one moment and stays named", () => {
  const setup = wearing('tin-fortune');
  const steps: Step[] = ['223346', { type: 'change', how: 'rethrow', dice: [5] }, '1'];
  const [thrown, changed, again] = [1, 2, 3].map((count) => viewAfter(setup, ...steps.slice(0, count)));
  expect([momentsOfMove(thrown!, changed!), momentsOfMove(changed!, again!)]).toEqual([['badge'], ['throw']]);
  expect(announcement(changed!)).toBe('A used Tin badge of fortune to throw the 6 again');
  expect(announcement(again!)).toBe('A used Tin badge of fortune to throw the 6 again. A threw 2, 2, 3, 3, 4, 1');
});

test.each<[string, MatchSetup, Step[]]>([
  ['B took over 3 dice and 1,000.', under('high-stakes', 500, 500), ['111234', 'bank 111', { type: 'take' }]],
  ['B started afresh.', under('high-stakes', 500, 500), ['111234', 'bank 111', { type: 'decline' }]],
  ['A Farkled.', wearing('tin-might'), ['223346', { type: 'pass' }]],
  [
    'A used Tin badge of might to throw an extra die.',
    wearing('tin-might'),
    ['223346', { type: 'change', how: 'extra', dice: [6] }],
  ],
  [
    "A kept 1, using Gold Warlord's badge, and banked 200.",
    wearing('gold-warlord'),
    ['123346', { type: 'keep', dice: [0], then: 'bank', badge: true }],
  ],
  ['A threw 4 2, which was void.', under('flash'), ['44426', 'roll 444', '42']],
  ['A threw 3 3 3 3 3 and won at once with Five of a kind. A won.', under('five-dice'), ['33333']],
  ['A kept 1 and banked 10. Back to 0: A −555.', under('tysyacha', 545, 0), ['12346', 'bank 1']],
])('the replay says "%s"', (words, setup, steps) => {
  expect(narrate(replayOf(setup, ...steps).moments.at(-1)!)).toBe(words);
});
