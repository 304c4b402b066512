import { describe, expect, test } from 'vitest';
import { winnersOf } from '../../../src/main/game/match/standing';
import { startMatch } from '../../../src/main/game/match/state';
import { begin, play, refusal, scores, tableOf } from '../support/matches';
import { profileWith } from '../support/profiles';

/** Turns are entered as totals, which keeps the order of play in plain sight. */
const table = (mode: string, players: number, tie = 'shared', turn = {}) =>
  begin(profileWith({ end: { target: 1000, mode, tie }, turn }), Array(players).fill(0), 'real');
const resign = (seat: number) => ({ type: 'resign' as const, seat });

describe('endings', () => {
  test('first to the target wins at once', () => {
    const state = play(table('first-to-target', 3), 950, 1000);
    expect(winnersOf(state)).toEqual([1]);
    expect(refusal(state, 100)).toBe('The match is over.');
  });

  test('equal turns finish the round', () => {
    const called = play(table('equal-turns', 3), 950, 1000);
    expect(called).toMatchObject({ stage: 'last-round', turn: { seat: 2 } });
    expect(winnersOf(play(called, 1050))).toEqual([2]);
    expect(winnersOf(play(table('equal-turns', 3), 0, 0, 1000))).toEqual([2]);
  });

  test('one last turn gives everyone else a turn, and no more', () => {
    const called = play(table('one-last-turn', 3), 950, 1000, 1100);
    expect(called).toMatchObject({ stage: 'last-round', round: 2, turn: { seat: 0 } });
    expect(winnersOf(play(called, 100))).toEqual([2]);
  });

  test.each(['first-to-target', 'equal-turns', 'one-last-turn'])('a player alone ends %s at the target', (mode) => {
    expect(play(table(mode, 1), 500, 500)).toMatchObject({ stage: 'over', round: 2, contenders: [0] });
  });

  test('a table seats 1 to 12, each below the target', () => {
    const starts = (headStarts: number[]) => startMatch(tableOf(profileWith(), headStarts)).ok;
    expect([0, 1, 12, 13].map((players) => starts(Array(players).fill(0)))).toEqual([false, true, true, false]);
    expect([-50, 9950, 10000].map((headStart) => starts([headStart]))).toEqual([false, true, false]);
  });
});

describe('ties', () => {
  test('are shared', () => expect(winnersOf(play(table('equal-turns', 3), 1000, 0, 1000))).toEqual([0, 2]));

  test('are played off among the leaders until one leads', () => {
    const tied = play(table('equal-turns', 4, 'play-off'), 1000, 0, 1000, 1000);
    expect(tied).toMatchObject({ stage: 'play-off', contenders: [0, 2, 3], turn: { seat: 0 } });
    const again = play(tied, 100, 200, 200);
    expect(again).toMatchObject({ stage: 'play-off', contenders: [2, 3], turn: { seat: 2 } });
    expect(winnersOf(play(again, 50, 0))).toEqual([2]);
  });

  test('a play-off goes on round the table from the last turn', () => {
    const tied = play(table('one-last-turn', 3, 'play-off'), 0, 1000, 0, 1000);
    expect(tied).toMatchObject({ turn: { seat: 1 }, waiting: [0] });
  });

  test('a play-off has no Farkle penalty', () => {
    const tied = play(table('equal-turns', 2, 'play-off', { farklePenalty: { after: 1, points: 500 } }), 1000, 1000);
    expect(scores(play(tied, 0, 0))).toEqual([1000, 1000]);
  });
});

describe('resigning', () => {
  test('the others play on in order', () => {
    const state = play(table('first-to-target', 4), 100, resign(1), resign(3));
    expect(state.turn.seat).toBe(2);
    expect(play(state, 100)).toMatchObject({ round: 2, turn: { seat: 0 } });
    expect(refusal(state, resign(1))).toMatch(/Nobody is playing in seat 2/);
  });

  test("out of turn leaves the thrower's dice alone", () => {
    const thrown = play(table('first-to-target', 3), '123466');
    expect(play(thrown, resign(2)).turn).toBe(thrown.turn);
  });

  test('the last one left wins, and a player alone does not', () => {
    expect(winnersOf(play(table('equal-turns', 2), 900, resign(0)))).toEqual([1]);
    expect(play(table('equal-turns', 1), resign(0))).toMatchObject({ stage: 'over', contenders: [] });
  });

  test('ends the last round if that seat was the last to play', () => {
    expect(winnersOf(play(table('equal-turns', 3), 0, 1000, resign(2)))).toEqual([1]);
  });

  test('calls the last round off if nobody left has reached the target', () => {
    expect(play(table('one-last-turn', 3), 1000, resign(0))).toMatchObject({ stage: 'open', turn: { seat: 1 } });
  });
});
