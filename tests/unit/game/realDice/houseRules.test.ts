import { describe, expect, test } from 'vitest';
import { correctTurn } from '../../../../src/main/game/realDice/correct';
import { questionAbout } from '../../../../src/main/game/realDice/details';
import { totalOf } from '../../../../src/main/game/realDice/enter';
import { appraise, keypadCombinations } from '../../../../src/main/game/realDice/keypad';
import { warningsAbout } from '../../../../src/main/game/realDice/possible';
import type { Badge } from '../../../../src/shared/model/badge';
import { orRefuse } from '../../../../src/shared/model/result';
import type { Entry } from '../../../../src/shared/model/scorer';
import { faces, scores, tableOf } from '../../support/matches';
import { profileWith } from '../../support/profiles';
import { Pad } from '../../support/realDice';

const padWith = (rules: object, headStarts = [0, 0]) => new Pad(tableOf(profileWith(rules), headStarts, 'real'));
const wearing = (effect: object) =>
  new Pad({
    kind: 'real',
    profile: profileWith({ badges: true }),
    seats: [{ name: 'A', badge: { name: 'Badge', tier: 'tin', ...effect } as Badge }, { name: 'B' }],
  });
const asked = ({ state }: Pad, entry: Entry) => questionAbout(state, totalOf(state, entry)!);
const answers = (pad: Pad, entry: Entry) => asked(pad, entry)?.answers.map(({ value }) => value);

describe('a total is asked only for what a rule needs', () => {
  test('plain rules ask nothing, and keep no detail in the log', () => {
    const pad = padWith({});
    expect([asked(pad, { type: 'total', points: 500 }), asked(pad, { type: 'farkle' })]).toEqual([null, null]);
    pad.enter({ type: 'total', points: 500, dice: 2 }, { type: 'farkle', dice: 6, lost: 300 });
    expect(pad.log).toEqual([500, 0].map((points) => ({ type: 'total', points })));
  });

  test('the dice left, while somebody may take them', () => {
    const pad = padWith({ turn: { piggyback: { onBoardOnly: true }, mostDiceLeft: 3 } }, [0, 100, 0]);
    expect(answers(pad, { type: 'total', points: 750 })).toEqual([0, 1, 2, 3]);
    expect(asked(pad, { type: 'total', points: 750, dice: null })).toBeNull();
    pad.enter({ type: 'total', points: 750, dice: 2 }, { type: 'take' });
    expect(pad.state.turn).toMatchObject({ stake: 750, hand: 0b11 });
    expect(pad.view.reminders).not.toContain('Hot dice');
    expect(asked(pad, { type: 'total', points: 850 })).toBeNull();
  });

  test("a Farkle's stake and then its dice, where it may be taken", () => {
    const pad = padWith({ turn: { piggyback: { after: 'farkle' } } });
    expect(asked(pad, { type: 'farkle' })?.detail).toBe('lost');
    expect(asked(pad, { type: 'farkle', lost: null })).toBeNull();
    expect(answers(pad, { type: 'farkle', lost: 450 })).toEqual([1, 2, 3, 4, 5, 6]);
    expect(pad.enter({ type: 'farkle', lost: 450, dice: 3 }).state.turn.offer).toEqual({ dice: 3, stake: 450 });
  });

  test('whether a Farkle was of the full set, if there is anything to lose', () => {
    const pad = padWith({ turn: { fullSetPenalty: 200 } }, [500, 0]);
    expect(answers(pad, { type: 'farkle' })).toEqual([6]);
    expect(scores(pad.enter({ type: 'farkle', dice: 6 }).state)).toEqual([300, 0]);
    expect(asked(pad, { type: 'farkle' })).toBeNull();
  });

  test('a bank under a minimum that may have lapsed gets a warning', () => {
    const pad = padWith({ turn: { minimumBank: 350, minimumWaivedAt: 4 } });
    expect(pad.view.hand?.least).toBe(0);
    expect(warningsAbout(pad.state, 300)).toEqual([expect.stringContaining('4 dice have been set aside')]);
    expect(warningsAbout(pad.state, 350)).toEqual([]);
  });
});

test('a special throw is entered by its key, or noticed among the kept faces', () => {
  const rules = { specialThrows: [{ name: 'Six alike', count: 6, effect: 'wins' }] };
  expect(padWith(rules).view.hand?.specials).toEqual([{ special: 0, label: 'Six alike: wins' }]);
  expect(padWith(rules).enter({ type: 'farkle', special: 0 }).view.match.winners).toEqual([0]);
  const pad = padWith(rules).enter(100);
  expect(orRefuse(appraise(pad.played, faces('333333'))).bank.label).toBe('Six alike: wins');
  expect(pad.enter({ type: 'set-aside', faces: faces('333333'), then: 'bank' }).view.match.winners).toEqual([1]);
});

test('the keypad has a key for each worth of the rules and the badge', () => {
  const scoring = { lastPair: 500, addOn: { each: 100 }, fullHouse: { triplePlus: 250 } };
  const badge: Badge = { name: 'Badge', tier: 'tin', effect: 'multiply-set', face: 6, times: 2 };
  const keys = keypadCombinations(profileWith({ scoring }), badge).map(({ name, points }) => `${name} ${points}`);
  expect(keys).toEqual(
    expect.arrayContaining(['Last pair 500', 'Die added on 100', 'Full house of 4s 650', 'Three 6s 1200']),
  );
});

describe('badges', () => {
  test('F accepts a Farkle that waited, and a changed die is entered alone', () => {
    const rethrow = { effect: 'rethrow', uses: 1, dice: 1 };
    expect(wearing(rethrow).enter('223346', { type: 'farkle' }).log.at(-1)).toEqual({ type: 'pass' });
    const pad = wearing(rethrow).enter('223346', { type: 'change', how: 'rethrow', dice: [5] });
    expect(pad.view).toMatchObject({ undo: "A's use of the badge", hand: { dice: 1, spent: 1 } });
    expect(scores(pad.enter('1', 'bank 1').state)).toEqual([100, 0]);
  });

  test('a use counted by total is gone, and its boosted total raises no doubt', () => {
    const pad = wearing({ effect: 'boost-bank', uses: 1, percent: 25 }).enter({ type: 'spend' });
    expect(pad.view.hand?.spend).toBe(false);
    expect([187, 188].map((points) => warningsAbout(pad.state, points).length)).toEqual([0, 1]);
    expect(pad.enter(187).view.match.seats[0]?.badge?.usesLeft).toBe(0);
  });

  test('a correction does not give a use back', () => {
    const pad = wearing({ effect: 'double-keep', uses: 2 });
    pad.enter({ type: 'set-aside', faces: faces('444'), then: 'bank', badge: true });
    expect(scores(pad.state)).toEqual([800, 0]);
    pad.correct(0, 900);
    expect(pad.state.seats[0]).toMatchObject({ score: 900, uses: 1 });
    expect(pad.view.corrections).toHaveLength(1);
  });
});

describe('a correction', () => {
  const piggyback = () =>
    padWith({ turn: { piggyback: {} } }).enter({ type: 'total', points: 750, dice: 2 }, { type: 'take' });

  test.each([[[850]], [['13', 'bank 1']]])('carries into the turn that took the stake: %j', (turn) => {
    const pad = piggyback().enter(...turn);
    expect(pad.correct(0, 700)).toEqual(["B's 850 in round 1 took over that stake, and would become 800."]);
    expect(scores(pad.state)).toEqual([700, 800]);
  });

  test('to a Farkle leaves the taker what they threw themselves', () => {
    const pad = piggyback().enter('13', 'bank 1');
    expect(pad.correct(0, 0)).toHaveLength(1);
    expect(scores(pad.state)).toEqual([0, 100]);
  });

  test('says that a later turn would pass an exact target', () => {
    const pad = padWith({ end: { target: 1000, exact: 'lose-turn' } }).enter(300, 100, 600);
    expect(pad.correct(0, 500)).toEqual(["A's 600 in round 2 would go past the exact target, and would be lost."]);
    expect(scores(pad.state)).toEqual([500, 100]);
  });

  test('to a Farkle asks whether it was of the full set', () => {
    const { played } = padWith({ turn: { fullSetPenalty: 200 } }, [500, 0]).enter(100);
    expect(orRefuse(correctTurn(played, 0, { type: 'total', points: 0 })).question?.otherwise).toBe('Fewer dice');
  });
});

test('an adjustment keeps its reason, can end the match, and is undone like any entry', () => {
  const pad = padWith({ end: { target: 1000, mode: 'first-to-target' } }).enter(900);
  pad.enter({ type: 'adjust', seat: 0, points: 100, reason: 'Caught a die' });
  expect(pad.view).toMatchObject({
    undo: "A's adjustment",
    match: { winners: [0], adjustments: [{ reason: 'Caught a die', score: 1000 }] },
  });
  pad.step('undo');
  expect(pad.state).toMatchObject({ stage: 'open', turn: { seat: 1 } });
});
