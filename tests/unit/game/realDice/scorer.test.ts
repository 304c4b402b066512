import { describe, expect, test } from 'vitest';
import { turnsOf } from '../../../../src/main/game/match/replay';
import { appraise, keypadCombinations } from '../../../../src/main/game/realDice/keypad';
import { turnScoresOf } from '../../../../src/main/game/realDice/possible';
import { shippedProfile } from '../../../../src/main/store/shippedProfiles';
import type { Profile } from '../../../../src/shared/model/profile';
import { begin, faces, refusal, scores, tableOf } from '../../support/matches';
import { profileWith } from '../../support/profiles';
import { Pad } from '../../support/realDice';

const padOf = (profile: Profile, headStarts = [0, 0]) => new Pad(tableOf(profile, headStarts, 'real'));
const kept = (text: string, then: 'roll' | 'bank') => ({ type: 'set-aside', faces: faces(text), then }) as const;
const tabletop = shippedProfile('tabletop');
const devils = shippedProfile('devils-tavern');

describe('points that a turn can score', () => {
  const ones = { singles: { 5: 0 }, triples: { 1: 1000, 2: 0, 3: 0, 4: 0, 5: 0, 6: 0 } };
  test.each([
    ['off', [100, 200, 300, 1000]],
    ['optional', [100, 200, 300, 400, 500, 600, 700, 800, 900, 1000, 1100, 1200, 1300]],
    ['forced', [100, 200, 400, 500, 700, 800, 1000, 1100, 1200, 1300]],
    ['bonus-roll', [100, 200, 300, 400, 500, 1000, 1100, 1200, 1300]],
  ])('with three dice, only 1s scoring and hot dice %s', (hotDice, expected) => {
    const { has } = turnScoresOf(begin(profileWith({ dice: 3, scoring: ones, turn: { hotDice } })));
    expect(Array.from({ length: 1301 }, (_, points) => points).filter(has)).toEqual(expected);
  });

  test('at the tabletop', () => {
    const { has } = turnScoresOf(begin(tabletop));
    expect([50, 1200, 2100, 2500, 3000].filter(has)).toHaveLength(5);
    expect([75, 1250, 2150, 3050, 4500].filter(has)).toEqual([]);
  });

  test('a loaded set counts only the faces that it can show', () => {
    const dice = Array(6).fill({ weights: [1, 1, 1, 1, 0, 1] });
    const pad = new Pad({ kind: 'real', profile: profileWith({ loadedDice: true }), seats: [{ name: 'A', dice }] });
    expect([100, 150].filter(turnScoresOf(pad.state).has)).toEqual([100]);
  });
});

describe('entering dice', () => {
  test('a Head goes on the die that has one, wherever it is typed', () => {
    const pad = padOf(devils).enter('D11234', 'bank 11D');
    expect(scores(pad.state)).toEqual([1000, 0]);
    expect(() => pad.enter('DD1234')).toThrow(/cannot show/);
    expect(() => pad.enter('111111')).toThrow(/cannot show/);
  });

  test('a later throw moves earlier faces to other dice, in one step of undo', () => {
    const pad = padOf(devils).enter('224635', 'roll 5', 'D3326');
    expect(pad.view).toMatchObject({ undo: "A's throw", corrections: [], hand: { kept: [[5]], seen: true } });
    pad.step('undo');
    expect(pad.state.turn).toMatchObject({ stake: 50, thrown: null });
    pad.step('redo');
    expect(turnsOf(pad.enter('bank 33D').played)).toMatchObject([{ points: 350, byTotal: false }]);
  });

  test('a Head that is set aside cannot come up again', () => {
    expect(() => padOf(devils).enter(kept('33D', 'roll'), 'D15')).toThrow(/cannot show/);
  });

  test('kept faces are scored by the rules, and mark the whole turn', () => {
    const pad = padOf(profileWith({ turn: { openingScore: 500 } }));
    expect(appraise(pad.played, faces('13'))).toMatchObject({ error: { message: 'The 3 does not score.' } });
    expect(appraise(pad.played, faces('51'))).toMatchObject({
      value: { points: 150, roll: { label: 'Throw 4 dice' }, bank: { barred: '350 more to get on the board' } },
    });
    expect(() => pad.enter(kept('51', 'bank'))).toThrow(/350 more/);
    expect(turnsOf(pad.enter(kept('51', 'roll'), '4442', 'bank 444').played)).toMatchObject([
      { points: 550, byTotal: true },
    ]);
  });

  test('a safe bonus throw that scores nothing still banks', () => {
    const pad = padOf(profileWith({ turn: { hotDice: 'safe-bonus-roll' } })).enter(kept('111555', 'roll'));
    expect(pad.view.hand?.farkle).toBe('No score');
    expect(scores(pad.enter({ type: 'farkle' }).state)).toEqual([1500, 0]);
  });

  test('a stored keep must name dice that are in hand and can show its faces', () => {
    const state = begin(devils, [0, 0], 'real');
    for (const dice of [[5], [0, 1], [], [9]]) expect(refusal(state, { ...kept('1', 'roll'), dice })).toMatch(/cannot/);
    expect(refusal(begin(devils), kept('1', 'roll'))).toMatch(/real dice/);
  });
});

describe('what the table is told', () => {
  test('what the player needs, as a score that can be thrown', () => {
    const pad = padOf(tabletop, [9000, 8700, 8700]);
    expect(pad.view.headline).toBe('A needs 1,000 to reach 10,000');
    expect(pad.enter(1000).view.headline).toBe('B needs 1,350 to take the lead');
    expect(pad.enter(0).view.headline).toBe('C needs 1,350 to win');
    expect(pad.enter(0).view.headline).toBe('A wins with 10,000');
  });

  test('minimums and penalties', () => {
    const turn = { openingScore: 500, farklePenalty: { after: 2, points: 300 } };
    const pad = padOf(profileWith({ turn }), [0]);
    expect(pad.view.reminders).toEqual(['500 to get on the board']);
    expect(() => pad.enter(450)).toThrow('450 is under the 500 needed to get on the board.');
    expect(pad.enter(500, 0).view.reminders).toEqual(['A Farkle now costs 300']);
  });

  test('the keypad has every combination once', () => {
    const buttons = keypadCombinations(tabletop).map(({ name, points }) => `${name} ${points}`);
    expect(buttons).toHaveLength(15);
    expect(buttons).toEqual(expect.arrayContaining(['Single 5 50', 'Five of a kind 2000', 'Three pairs 1500']));
    expect(keypadCombinations(profileWith())).toContainEqual({ name: 'Four 2s', faces: [2, 2, 2, 2], points: 400 });
  });

  test('a name cannot join twice', () => {
    expect(() => padOf(tabletop).enter({ type: 'join', name: 'a' })).toThrow(/A is on the sheet already/);
  });
});

describe('corrections', () => {
  test('one that changes only the scores needs no warning, and stays in the log', () => {
    const pad = padOf(tabletop).enter(500, 300, 200);
    expect(pad.correct(0, 50)).toEqual([]);
    expect(scores(pad.state)).toEqual([250, 300]);
    expect(pad.log[0]).toEqual({ type: 'total', points: 500 });
    expect(pad.view.corrections).toEqual([{ seat: 0, round: 1, text: 'Round 1, A: 500 corrected to 50' }]);
    pad.step('undo');
    expect(pad.view).toMatchObject({ corrections: [], undo: "A's 200", redo: 'the correction' });
  });

  test('a later turn falls under the opening score', () => {
    const pad = padOf(profileWith({ turn: { openingScore: 500 } })).enter(500, 0, '123466', 'bank 1', 600);
    expect(pad.correct(0, 0)).toEqual([
      "A's 100 in round 2 would be under the 500 needed, and would count as a Farkle.",
    ]);
    expect(scores(pad.state)).toEqual([0, 600]);
    pad.step('undo');
    expect(scores(pad.state)).toEqual([600, 600]);
  });

  test('the match ends sooner', () => {
    const pad = padOf(tabletop, [9000, 0]).enter(100, 200, 300, { type: 'join', name: 'Cat' }, 400, 500, '123466');
    expect(pad.correct(0, 1000)).toEqual([
      'The match would be over: A wins with 10,000.',
      "A's 300 in round 2, Cat's joining, B's 400 in round 2, Cat's 500 in round 2 and A's unfinished turn would no longer fit, and would come off the sheet.",
    ]);
  });

  test('a finished match reopens, or gets another winner or a play-off', () => {
    const finished = () => padOf(tabletop, [9000, 9000]).enter(1000, 500);
    expect(finished().correct(0, 100)).toEqual([
      'A had won. The match would reopen: nobody would have reached the target. A would throw next.',
    ]);
    expect(finished().correct(1, 1500)).toEqual(['A had won. The result would change: B wins with 10,500.']);
    expect(finished().correct(1, 1000)).toEqual([
      'A had won. The match would reopen: A and B would be in a play-off. A would throw next.',
    ]);
  });

  test("a play-off's turn is never given to another player", () => {
    const pad = padOf(tabletop, [9000, 9000, 9000]).enter(0, 1000, 1000, 300, 200);
    expect(pad.correct(0, 1000)[1]).toMatch(/B's 300 in round 2 and C's 200 in round 2 would no longer fit/);
    expect(scores(pad.state)).toEqual([10000, 10000, 10000]);
  });

  test('a hint is undone with the throw that it was about', () => {
    const pad = padOf(tabletop).enter(500, '115234');
    pad.add({ type: 'help', seat: 1 });
    pad.step('undo');
    expect(pad.played.moments.map(({ event }) => event)).toEqual([{ type: 'total', points: 500 }]);
  });

  test('a hint leaves what can be redone', () => {
    const pad = padOf(tabletop).enter(500, '115234', 'roll 11', '5234');
    const whole = pad.played.moments.map(({ event }) => event);
    for (let steps = 0; steps < 2; steps++) pad.step('undo');
    pad.add({ type: 'help', seat: 1 });
    expect(pad.view.redo).toBe("B's keep");
    while (pad.step('redo'));
    expect(pad.played.moments.map(({ event }) => event)).toEqual(whole);
    while (pad.step('undo'));
    expect(pad.played.moments).toEqual([]);
  });

  test('a corrected turn keeps the faces that were thrown', () => {
    const pad = padOf(tabletop).enter('115234', 'roll 11', '5554', 'bank 55', 600);
    expect(pad.correct(0, 700)).toEqual([]);
    const thrown = pad.played.moments.flatMap(({ event }) => (event.type === 'throw' ? event.faces.join('') : []));
    expect(thrown).toEqual(['115234', '5554']);
    expect(scores(pad.state)).toEqual([700, 600]);
    expect(pad.view.corrections).toMatchObject([{ text: 'Round 1, A: 300 corrected to 700' }]);
  });

  test('virtual throws can never be undone', () => {
    expect(() => new Pad(tableOf(tabletop)).enter('115234').step('undo')).toThrow(/can never be undone/);
  });
});
