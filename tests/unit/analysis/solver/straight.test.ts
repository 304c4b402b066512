import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameOf, type Game } from '../../../../src/main/analysis/solver/game';
import type { Precision } from '../../../../src/main/analysis/solver/kernel/wasm';
import { TOLERANCE } from '../../../../src/main/analysis/solver/limits';
import { solveGame } from '../../../../src/main/analysis/solver/solve';
import { straightPlanOf } from '../../../../src/main/analysis/solver/tuned/straight/solveStraight';
import { badgeCalled } from '../../support/mixedTables';
import { profileWith } from '../../support/profiles';
import { duel, rulesCalled } from '../../support/referenceWins';
import { arbitraryMix } from './mixes';
import { arbitraryDuel, largestGap } from './support';

const SMALL = { dice: 4, scoring: { triples: { 1: 200, 2: 100, 3: 150, 4: 100, 5: 150, 6: 200 } } };

/** From a solve that is shared out, which takes any ladder and asks the rules about every stake. */
function gapOf(game: Game, precision: Precision): number {
  return largestGap(solveGame(game, {}, precision), solveGame(game, { workForOne: 0 }, 'fine'));
}

test.each([
  ['first to the target', { end: { target: 2600 } }, []],
  ['a minimum and an opening', { turn: { minimumBank: 300, openingScore: 650 }, end: { target: 1850 } }, [0, 125]],
  [
    'forced hot dice and a last turn',
    { turn: { hotDice: 'forced' }, end: { target: 1500, mode: 'one-last-turn' } },
    [],
  ],
  [
    'a last bank that can fall short',
    { turn: { hotDice: 'off', minimumBank: 250 }, end: { target: 2000, mode: 'equal-turns' } },
    [],
  ],
  ['odd head starts and a play-off', { end: { target: 1210, mode: 'one-last-turn', tie: 'play-off' } }, [30, 5]],
  [
    'a throw that wins',
    { specialThrows: [{ name: 'Ones', count: 3, faces: [1], effect: 'wins' }], end: { target: 1500 } },
    [],
  ],
])('under %s, the ladders are straight, and give the table that any ladders give', (_, rules, headStarts) => {
  const game = gameOf(duel(profileWith({ ...SMALL, ...rules }), [], headStarts.length ? headStarts : undefined));
  expect(straightPlanOf(game)).not.toBeNull();
  expect(gapOf(game, 'fine')).toBeLessThan(1e-7);
  expect(gapOf(game, 'rough')).toBeLessThan(TOLERANCE);
});

test("a badge's head start does not widen the lead of a bank that reaches the target", () => {
  const table = duel(rulesCalled('greed'));
  const seats = table.seats.map((seat, at) => ({
    ...seat,
    badge: at === 0 ? badgeCalled('gold-headstart') : undefined,
  }));
  const game = gameOf({ profile: { ...table.profile, badges: true }, seats });
  expect(game.start.seats[0]!.score).toBeGreaterThan(0);
  expect(straightPlanOf(game)).not.toBeNull();
  expect(gapOf(game, 'fine')).toBeLessThan(1e-7);
});

test('so do straight ladders under any rules, with any dice', () => {
  // Some badges are refused beside piggyback.
  const mixes = arbitraryMix(2).filter(({ profile }) => !profile.turn.piggyback);
  const property = fc.property(fc.oneof(arbitraryDuel(2000), mixes), (setup) => {
    const game = gameOf(setup);
    fc.pre(straightPlanOf(game) !== null);
    expect(gapOf(game, 'fine')).toBeLessThan(TOLERANCE);
  });
  fc.assert(property, { seed: 15, numRuns: 40 });
});

test.each([
  ['a penalty for Farkles', { turn: { farklePenalty: { after: 3, points: 100, floor: 0 } } }],
  ['a penalty for a full set', { turn: { fullSetPenalty: 100 } }],
  ['pits', { totals: { pits: [[400, 700]] } }],
  ['a throw that puts a player out', { specialThrows: [{ name: 'Twos', count: 3, faces: [2], effect: 'out' }] }],
  ['an opening past the target', { turn: { openingScore: 1500 } }],
])('under %s, they are not', (_, rules) => {
  expect(straightPlanOf(gameOf(duel(profileWith({ ...SMALL, ...rules, end: { target: 1200 } }))))).toBeNull();
});

test.each(['tavern', 'devils-tavern', 'tabletop', 'tabletop-bonus', 'boxed', 'greed', 'textbook'])(
  '%s is straight',
  (rules) => expect(straightPlanOf(gameOf(duel(rulesCalled(rules))))).not.toBeNull(),
);
