import { describe, expect, test } from 'vitest';
import { decisionsOf } from '../../../src/main/game/match/choices';
import { winnersOf } from '../../../src/main/game/match/standing';
import { memberToPlay, startMatch, type MatchState } from '../../../src/main/game/match/state';
import { orRefuse } from '../../../src/shared/model/result';
import { begin, play, refusal, scores, type Step } from '../support/matches';
import { profileWith } from '../support/profiles';

const FARKLE = '223346';
const table = (rules: object, headStarts = [0, 0]) => begin(profileWith(rules), headStarts);
const byTotal = (rules: object, headStarts = [0, 0]) => begin(profileWith(rules), headStarts, 'real');
const best = (state: MatchState, ...steps: Step[]) => play(state, ...steps).turn.thrown?.keeps[0]?.points ?? 0;

describe('scoring', () => {
  test('seven of a face must split, and a count may have its own worth', () => {
    expect(best(table({ dice: 7 }), '5555555')).toBe(4050);
    const state = table({ scoring: { ofAKind: { 5: { 2: 9000 }, 4: { 3: 0 } } } });
    expect(['222223', '333324', '444442'].map((faces) => best(state, faces))).toEqual([9000, 300, 1600]);
  });

  test('a full house may be its triple and more', () => {
    expect(best(table({ scoring: { fullHouse: { triplePlus: 250 } } }), '444662')).toBe(650);
  });

  test('a last pair scores only when just two dice are thrown', () => {
    const state = table({ scoring: { lastPair: 500 } });
    expect(best(state, '444123', 'roll 4441', '33')).toBe(500);
    expect(best(state, '444623', 'roll 444', '332')).toBe(0);
  });

  test('later dice extend a triple, or add so much each, until all are set aside', () => {
    const extended = play(
      table({ scoring: { addOn: 'extend' } }),
      '444236',
      'roll 444',
      '423',
      'roll 4',
      '41',
      'roll 41',
    );
    expect(extended.turn.stake).toBe(400 + 400 + 900);
    expect(best(extended, '422336')).toBe(0);
    expect(best(table({ scoring: { addOn: { each: 100 } } }), '555236', 'roll 555', '523')).toBe(100);
  });

  test('a Head may replace another face, and score alone', () => {
    const state = table({ devilsHead: { enabled: true, dice: 1, face: 2, alone: 25 } });
    expect(best(state, '23466D')).toBeGreaterThanOrEqual(600);
    expect(best(state, '444123')).toBe(500);
    expect(refusal(state, '344662')).toBe('Die 6 cannot show a 2.');
    expect(best(state, '555136', 'roll 5551', '3D')).toBe(25);
  });
});

describe('special throws', () => {
  const withThrow = (special: object, seats = [0, 0]) => table({ specialThrows: [{ name: 'It', ...special }] }, seats);

  test('a toxic throw has no keep', () => {
    const state = withThrow({ count: 4, faces: [2], effect: 'farkle' });
    expect(play(state, '222215').ended).toMatchObject({ outcome: 'farkle', special: 'It' });
    expect(best(state, '333315')).toBe(750);
  });

  test('an instant win leaves the scores, and may be for the first throw alone', () => {
    const state = withThrow({ count: 6, firstThrow: true, effect: 'wins' }, [0, 500]);
    const won = play(state, '333333');
    expect([winnersOf(won), scores(won)]).toEqual([[0], [0, 500]]);
    expect(play(state, '111555', 'roll 111555', '333333').stage).toBe('open');
  });

  test('a player who is put out leaves the match to the others', () => {
    expect(play(withThrow({ count: 6, effect: 'out' }, [0, 0, 0]), '111111').contenders).toEqual([1, 2]);
  });
});

describe('the turn', () => {
  test('after a triple one throws on, and must clear it', () => {
    expect(refusal(play(table({ turn: { afterTriple: 'throw-on' } }), '444123'), 'bank 444')).toMatch(/after a triple/);
    const clearing = play(table({ turn: { afterTriple: 'clear' } }), '444236', 'roll 444');
    expect(play(clearing, '415').turn).toEqual(clearing.turn);
    expect(scores(play(clearing, '415', '123', 'bank 1'))).toEqual([500, 0]);
  });

  test('a second chance makes the straight, or a Farkle of the full set', () => {
    const state = table(
      { scoring: { straights: { '1-6': 1500 } }, turn: { secondChance: true, fullSetPenalty: 100 } },
      [300, 0],
    );
    const again = play(state, '123455', { type: 'change', how: 'chance', dice: [5] });
    expect(best(again, '6')).toBe(1500);
    expect(scores(play(again, '1'))).toEqual([200, 0]);
    expect(refusal(play(state, '123455'), { type: 'change', how: 'chance', dice: [0] })).toMatch(/those dice/);
  });

  test.each([
    [{ bankMultiple: 100 }, '152346', 'bank 15', '50 more for a multiple of 100'],
    [{ mostDiceLeft: 2 }, '444236', 'bank 444', 'Get down to 2 dice to bank'],
    [{ minimumBank: 350, minimumWaivedAt: 4 }, '222346', 'bank 222', '150 more to bank, or 4 dice set aside'],
  ])('%j bars a bank, and says what would lift it', (turn, thrown, keep, why) => {
    expect(refusal(play(table({ turn }), thrown), keep)).toBe(why);
  });

  test('enough dice set aside waive the minimum, but not the opening score', () => {
    const turn = { minimumBank: 350, minimumWaivedAt: 4 };
    expect(refusal(play(table({ turn }), '222546'), 'bank 2225')).toBeNull();
    expect(refusal(play(table({ turn: { ...turn, openingScore: 300 } }), '222546'), 'bank 2225')).toMatch(
      /on the board/,
    );
  });

  test('a bank must beat the one just before, unless that turn was lost', () => {
    const after = play(table({ turn: { beatPrevious: true } }), '444236', 'bank 444');
    expect(refusal(play(after, '444236'), 'bank 444')).toBe('50 more to beat the last bank of 400');
    expect(scores(play(after, FARKLE, '522346', 'bank 5'))).toEqual([450, 0]);
  });

  test.each([true, false])('staying on the board: %s', (staysOnBoard) => {
    const state = table({ turn: { staysOnBoard, openingScore: 500, fullSetPenalty: 500 } }, [500, 0]);
    expect(refusal(play(state, FARKLE, FARKLE, '122346'), 'bank 1') === null).toBe(staysOnBoard);
  });
});

describe('piggybacking', () => {
  const BANK: Step[] = ['666123', 'roll 6661', '52', 'bank 5'];
  const offer = (rules: object, ...steps: Step[]) => play(table(rules), ...steps).turn.offer;

  test('the taker throws the dice that were left, for the whole stake', () => {
    const offered = play(table({ turn: { piggyback: {} } }), ...BANK);
    expect(decisionsOf(offered)).toEqual([{ type: 'decline' }, { type: 'take' }]);
    expect(scores(play(offered, { type: 'take' }, '1', 'bank 1'))).toEqual([750, 850]);
    expect(scores(play(offered, '122346', 'bank 1'))).toEqual([750, 100]);
  });

  test('what is offered', () => {
    expect(offer({ turn: { piggyback: { stake: 1000 } } }, '111555', 'bank 111555')).toEqual({ dice: 6, stake: 1000 });
    expect(offer({ turn: { piggyback: { after: 'farkle' } } }, '444236', 'roll 444', '236')).toEqual({
      dice: 3,
      stake: 400,
    });
    expect(offer({ turn: { piggyback: { after: 'farkle' } } }, FARKLE)).toBeUndefined();
    expect(offer({ turn: { piggyback: { onBoardOnly: true } } }, ...BANK)).toBeUndefined();
    const nearly = table({ turn: { piggyback: {} }, end: { exact: 'lose-turn' } }, [0, 9250]);
    expect(play(nearly, ...BANK).turn.offer).toBeUndefined();
  });
});

describe('totals', () => {
  test('a pit is left in one bank', () => {
    const state = byTotal({ totals: { pits: [[200, 299]] } }, [200, 0]);
    expect([refusal(state, 50), refusal(state, 100)]).toEqual([expect.stringContaining('pit'), null]);
  });

  test('the barrel stops a bank, asks for the target, and costs after its tries', () => {
    const state = byTotal({ totals: { barrel: { at: 880, tries: 2, points: 100 } }, end: { target: 1000 } }, [850]);
    const on = play(state, 60);
    expect([scores(on), refusal(on, 100)]).toEqual([[880], expect.stringContaining('barrel')]);
    expect([play(on, 0), play(on, 0, 0), play(on, 0, 120)].flatMap(scores)).toEqual([880, 780, 1000]);
  });

  test('a reset goes to 0, and only a rival who is passed is overtaken', () => {
    expect(scores(play(byTotal({ totals: { resets: [550] } }, [500, 0]), 50))).toEqual([0, 0]);
    expect(scores(play(byTotal({ totals: { overtaking: 50 } }, [100, 100, 200, 300]), 200))).toEqual([
      300, 100, 150, 300,
    ]);
  });
});

describe('the end', () => {
  test('an exact finish loses a turn that passes it, and lifts every bar from one that lands', () => {
    const thrown = play(table({ turn: { minimumBank: 300 }, end: { exact: 'lose-turn' } }, [9950, 0]), '152344');
    expect(winnersOf(play(thrown, 'bank 5'))).toEqual([0]);
    expect(play(thrown, 'bank 1').ended).toMatchObject({ outcome: 'overshot', score: 9950 });
    expect(refusal(thrown, 'roll 1')).toMatch(/past the exact target/);
  });

  test('the stake of an overshoot goes to the lowest rival, but never wins for them', () => {
    const state = byTotal({ end: { target: 1000, exact: 'to-lowest' } }, [900, 500, 300, 300]);
    expect([200, 700].map((points) => scores(play(state, points)))).toEqual([
      [900, 500, 500, 300],
      [900, 500, 300, 300],
    ]);
  });

  test('after fixed rounds the highest score wins, and a tie is played off', () => {
    const state = byTotal({ end: { mode: 'rounds', rounds: 2, tie: 'play-off' } });
    expect(play(state, 20_000, 100, 0).stage).toBe('open');
    expect(winnersOf(play(state, 100, 100, 0, 50))).toEqual([1]);
    expect(play(state, 100, 100, 0, 0).stage).toBe('play-off');
  });

  test('a match in which nobody can finish ends, won by the highest score', () => {
    const state = byTotal({
      scoring: { singles: { 1: 100, 5: 0 }, triples: { 2: 250 } },
      end: { target: 1000, exact: 'lose-turn' },
    });
    expect(play(state, 950).stage).toBe('open');
    expect(play(state, 950, 950)).toMatchObject({ stage: 'over', stuck: true, contenders: [0, 1] });
  });
});

test("a team's members take its turns in rotation", () => {
  const seats = [{ name: 'Reds', members: ['Ann', 'Abe'] }, { name: 'Ben' }];
  const state = orRefuse(startMatch({ kind: 'real', profile: profileWith(), seats }));
  expect([0, 1, 2, 4].map((turns) => memberToPlay(play(state, ...Array<number>(turns).fill(0))))).toEqual([
    'Ann',
    null,
    'Abe',
    'Ann',
  ]);
});
