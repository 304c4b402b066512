import { describe, expect, test } from 'vitest';
import { apply } from '../../../src/main/game/match/apply';
import { choicesOf } from '../../../src/main/game/match/choices';
import { startMatch } from '../../../src/main/game/match/state';
import { shippedProfile } from '../../../src/main/store/shippedProfiles';
import { orRefuse } from '../../../src/shared/model/result';
import { begin, play, refusal, scores, tableOf } from '../support/matches';
import { profileWith } from '../support/profiles';

const withTurn = (turn: object, headStarts?: number[]) => begin(profileWith({ turn }), headStarts);
const FARKLE = '223346';

describe('a turn', () => {
  const tavern = begin(shippedProfile('tavern'));

  test('two 5s and then two more are 100 + 100', () => {
    expect(scores(play(tavern, '552346', 'roll 55', '5523', 'bank 55'))).toEqual([200, 0]);
  });

  test('a Farkle loses the stake and passes the dice', () => {
    const state = play(tavern, '111234', 'roll 111', '234');
    expect(state.ended).toMatchObject({ seat: 0, outcome: 'farkle', points: 0, lost: 1000 });
    expect(state.turn).toMatchObject({ seat: 1, stake: 0, hand: 63 });
  });

  test('a refused move says why', () => {
    const thrown = play(tavern, '133466');
    expect(refusal(thrown, 'bank 13')).toBe('The 3 does not score.');
    expect(refusal(thrown, 'bank 146')).toBe('The 4 and 6 do not score.');
    expect(refusal(thrown, '111111')).toMatch(/Set aside a scoring die/);
    expect(refusal(thrown, { type: 'keep', dice: [], then: 'bank' })).toMatch(/at least one/);
    for (const dice of [[0, 0], [6], [32], [-1], [0.5]]) {
      expect(refusal(thrown, { type: 'keep', dice, then: 'bank' }), String(dice)).toMatch(/Only dice of this throw/);
    }
    expect(refusal(tavern, '11111')).toBe('This throw has 6 dice, not 5.');
    expect(refusal(tavern, '11111D')).toBe("Die 6 cannot show a Devil's Head.");
    expect(refusal(tavern, 500)).toMatch(/real dice/);
    expect(refusal(play(withTurn({ keep: 'all' }), '115234'), 'bank 1')).toMatch(/set aside 3 dice/);
  });
});

describe('hot dice', () => {
  const hot = (hotDice: string, more = {}) => play(withTurn({ hotDice, ...more }), '111555');

  test('off: the player banks', () => {
    expect(refusal(hot('off'), 'roll 111555')).toMatch(/No hot dice/);
    expect(scores(play(hot('off'), 'bank 111555'))).toEqual([1500, 0]);
  });

  test('optional: any number of times, with all at stake', () => {
    const twice = play(hot('optional'), 'roll 111555', '111555', 'roll 111555');
    expect(scores(play(twice, '123466', 'bank 1'))).toEqual([3100, 0]);
    expect(play(twice, FARKLE).ended).toMatchObject({ outcome: 'farkle', lost: 3000 });
  });

  test('forced: even with enough to win', () => {
    const state = play(withTurn({ hotDice: 'forced' }, [9950, 0]), '111555');
    expect(refusal(state, 'bank 111555')).toBe('Hot dice must be thrown again');
    expect(play(state, 'bank 111').stage).toBe('over');
  });

  test('bonus-roll: the best keep is banked, and a Farkle loses the turn', () => {
    const bonus = play(hot('bonus-roll'), 'roll 111555');
    expect(play(bonus, '111555').ended).toMatchObject({ outcome: 'bank', points: 3000 });
    expect(play(bonus, FARKLE).ended).toMatchObject({ outcome: 'farkle', lost: 1500 });
  });

  test('safe-bonus-roll: nothing is lost, unless the turn is under the minimum', () => {
    expect(play(hot('safe-bonus-roll'), 'roll 111555', FARKLE).ended).toMatchObject({ outcome: 'bank', points: 1500 });
    const short = play(hot('safe-bonus-roll', { minimumBank: 2000 }), 'roll 111555', FARKLE);
    expect(short.ended).toMatchObject({ outcome: 'short', lost: 1500 });
  });
});

describe('minimums', () => {
  test('the opening score holds only until the player is on the board', () => {
    expect(refusal(play(withTurn({ openingScore: 500 }), '333246'), 'bank 333')).toBe('200 more to get on the board');
    expect(scores(play(withTurn({ openingScore: 500 }, [50, 0]), '333246', 'bank 333'))).toEqual([350, 0]);
  });

  test('the minimum bank holds in every turn', () => {
    expect(refusal(play(withTurn({ minimumBank: 350 }, [50, 0]), '333246'), 'bank 333')).toBe('50 more to bank');
  });

  test('with no throw left, a turn under the minimum counts as a Farkle', () => {
    const rules = { hotDice: 'off', minimumBank: 600, farklePenalty: { after: 1, points: 100 } };
    const state = play(withTurn(rules, [300, 0]), '222333', 'bank 222333');
    expect(state.ended).toMatchObject({ outcome: 'short', lost: 500, penalty: 100, score: 200 });
  });
});

describe('the Farkle penalty', () => {
  const alone = (floor: number, score: number) =>
    withTurn({ openingScore: 200, farklePenalty: { after: 3, points: 500, floor } }, [score]);

  test('falls on every third Farkle in a row, down to the floor', () => {
    const after = (count: number) => scores(play(alone(-600, 100), ...Array(count).fill(FARKLE)))[0];
    expect([2, 3, 5, 6, 9].map(after)).toEqual([100, -400, -400, -600, -600]);
  });

  test('a bank restarts the count', () => {
    expect(scores(play(alone(0, 900), FARKLE, FARKLE, '123466', 'bank 1', FARKLE, FARKLE))).toEqual([1000]);
  });

  test('a player knocked back to 0 must open again', () => {
    expect(refusal(play(alone(0, 100), FARKLE, FARKLE, FARKLE, '123466'), 'bank 1')).toMatch(/get on the board/);
  });
});

describe('dice keep their identity', () => {
  const fair = { weights: [1, 1, 1, 1, 1, 1] };
  const dice = [{ weights: [0, 0, 0, 0, 1, 1] }, fair, fair, fair, fair, fair];
  const setup = { ...tableOf(profileWith({ loadedDice: true })), seats: [{ name: 'A', dice }] };
  const thrown = play(orRefuse(startMatch(setup)), '555234');

  test('unlike dice with one face are different choices, and alike ones are not', () => {
    const throwsOn = choicesOf(thrown).filter(({ then }) => then === 'roll');
    expect(throwsOn.map((choice) => choice.dice.join(''))).toEqual(['012', '01', '12', '0', '1']);
  });

  test('the die that stays in hand is the one thrown', () => {
    const keeping = (die: number) => orRefuse(apply(thrown, { type: 'keep', dice: [die], then: 'roll' }));
    expect(refusal(keeping(0), '12346')).toBeNull();
    expect(refusal(keeping(1), '12346')).toBe('Die 1 cannot show a 1.');
  });

  test('a set is refused where the rules forbid it', () => {
    expect(startMatch({ ...setup, profile: profileWith() })).toMatchObject({ error: { code: 'dice-not-allowed' } });
  });
});
