import { expect, test } from 'vitest';
import { changesNow } from '../../../src/main/game/match/choices';
import { startMatch, type MatchState } from '../../../src/main/game/match/state';
import type { Badge } from '../../../src/shared/model/badge';
import type { Change, MatchEvent } from '../../../src/shared/model/match';
import { orRefuse } from '../../../src/shared/model/result';
import { eventOf, play, refusal, scores } from '../support/matches';
import { profileWith } from '../support/profiles';

const FARKLE = '223346';
const badge = (effect: object) => ({ name: 'Badge', tier: 'tin', ...effect }) as Badge;

function wearing(effect: object, rules: object = {}, rival?: object) {
  const seats = [
    { name: 'A', badge: badge(effect) },
    { name: 'B', badge: rival && badge(rival) },
  ];
  return orRefuse(startMatch({ kind: 'virtual', profile: profileWith({ badges: true, ...rules }), seats }));
}

const change = (how: Change['how'], ...dice: number[]): MatchEvent => ({ type: 'change', how, dice });
const withBadge = (state: MatchState, keep: string) => ({ ...eventOf(state, keep), badge: true }) as MatchEvent;
const best = (state: MatchState) => state.turn.thrown?.keeps[0]?.points;

test('a Farkle waits for a badge that could save it, and a use is for the whole match', () => {
  const waiting = play(wearing({ effect: 'rethrow', uses: 1, dice: 2 }), FARKLE);
  expect(changesNow(waiting)).toHaveLength(6 + 15);
  expect(play(waiting, { type: 'pass' }).seats[0]).toMatchObject({ score: 0, uses: 1 });
  const saved = play(waiting, change('rethrow', 4, 5), '31', 'bank 3331');
  expect(scores(saved)).toEqual([400, 0]);
  expect(play(saved, FARKLE, FARKLE).ended).toMatchObject({ seat: 0, outcome: 'farkle' });
});

test('a badge may be barred from Farkles, or be for dice alike', () => {
  expect(play(wearing({ effect: 'rethrow', uses: 1, dice: 2, onFarkle: false }), FARKLE).ended?.outcome).toBe('farkle');
  const alike = play(wearing({ effect: 'rethrow', uses: 1, dice: 2, alike: true }), FARKLE);
  expect(changesNow(alike).map(({ dice }) => dice)).toEqual([0b0011, 0b1100]);
});

test('a changed throw is judged afresh, special throws included', () => {
  const specialThrows = [{ name: 'Four threes', count: 4, faces: [3], effect: 'wins' }];
  const turned = play(wearing({ effect: 'set-face', uses: 2, face: 3 }, { specialThrows }), FARKLE, change('set', 0));
  expect(best(turned)).toBe(300);
  expect(refusal(turned, change('set', 2))).toMatch(/those dice/);
  expect(play(turned, change('set', 1)).ended?.outcome).toBe('wins');
});

test('the extra die stays until it is set aside, and hot dice do not bring it back', () => {
  const seven = play(wearing({ effect: 'extra-die', uses: 2 }), '111555', change('extra', 6), '2');
  expect(changesNow(seven)).toEqual([]);
  const alone = play(seven, 'roll 111555');
  expect(alone.turn.hand).toBe(1 << 6);
  expect(play(alone, '5', 'roll 5').turn).toMatchObject({ hand: 0b111111, stake: 1550 });
});

test('a second throw is for a Farkle alone, and takes all of its dice', () => {
  const state = wearing({ effect: 'second-throw', uses: 1 });
  expect(changesNow(play(state, '444236'))).toEqual([]);
  const again = play(state, '444236', 'roll 444', '236', change('rethrow', 3, 4, 5), '123', 'bank 1');
  expect(scores(again)).toEqual([500, 0]);
});

test('one keep is doubled, and a whole stake is boosted and rounded down', () => {
  const lying = (effect: object) => play(wearing({ uses: 1, ...effect }), '444236', 'roll 444', '523');
  const [doubling, boosting] = [lying({ effect: 'double-keep' }), lying({ effect: 'boost-bank', percent: 25 })];
  expect(scores(play(doubling, withBadge(doubling, 'bank 5')))).toEqual([500, 0]);
  expect(scores(play(boosting, withBadge(boosting, 'bank 5')))).toEqual([562, 0]);
  expect(refusal(boosting, withBadge(boosting, 'roll 5'))).toMatch(/goes with a bank/);
});

test('no badge is used on a bonus throw', () => {
  const state = wearing({ effect: 'rethrow', uses: 1, dice: 1 }, { turn: { hotDice: 'bonus-roll' } });
  expect(play(state, '111555', 'roll 111555', FARKLE).ended).toMatchObject({ outcome: 'farkle', lost: 1500 });
});

test("what is always on is the wearer's alone", () => {
  expect(scores(wearing({ effect: 'head-start', points: 250 }))).toEqual([250, 0]);
  const tripled = wearing({ effect: 'multiply-set', face: 6, times: 3 });
  expect([play(tripled, '666623'), play(tripled, FARKLE, '666623')].map(best)).toEqual([3600, 1200]);
  const own = play(wearing({ effect: 'combination', dice: [3, 4], points: 150 }), FARKLE, 'bank 34');
  expect(scores(play(own, FARKLE))).toEqual([150, 0]);
});

test("Defence cancels a rival's badge of its own tier", () => {
  const headStart = { effect: 'head-start', points: 250 };
  expect(scores(wearing(headStart, {}, { effect: 'defence' }))).toEqual([0, 0]);
  expect(scores(wearing(headStart, {}, { effect: 'defence', tier: 'gold' }))).toEqual([250, 0]);
});

test('a badge is refused under rules without them', () => {
  expect(() => wearing({ effect: 'defence' }, { badges: false })).toThrow('does not allow badges');
});
