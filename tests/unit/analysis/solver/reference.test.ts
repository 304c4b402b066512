import { describe, expect, test } from 'vitest';
import { rankChoices } from '../../../../src/main/analysis/judge/judge';
import { exactJudge } from '../../../../src/main/analysis/solver/exactJudge';
import { bankMap, fairStartIn, firstPlayerWins } from '../../../../src/main/analysis/solver/insights';
import { position } from '../../support/positions';
import { profileWith } from '../../support/profiles';
import { duel, largestMiss, MATCHES_TO_2000, REFERENCE_WINS, rulesCalled } from '../../support/referenceWins';
import { solved } from './support';

const shipped = (name: string) => solved(duel(rulesCalled(name)));

test.each(Object.keys(REFERENCE_WINS))('meets the reference figures of %s', (name) =>
  expect(largestMiss(name, shipped(name))).toBeLessThan(1e-8),
);

test.each(MATCHES_TO_2000)('meets the reference figure of $name', ({ sets, firstPlayerWins: chance }) => {
  expect(firstPlayerWins(solved(duel(rulesCalled('devils-tavern-2000'), sets)))).toBeCloseTo(chance, 8);
});

test('a combination that never counts changes nothing', () => {
  const rules = { scoring: { custom: [{ name: 'A lone 1', dice: [1], points: 1 }] }, end: { target: 4000 } };
  expect(firstPlayerWins(solved(duel(profileWith(rules))))).toBeCloseTo(0.554087, 6);
});

describe('with one last turn, where a lesser keep can stay under the target', () => {
  test('keeping the 5 instead of the 1 is worth six points of chance', () => {
    const state = position(rulesCalled('boxed'), [9500, 9750], { stake: 400, hand: 0b1111, thrown: '1523' });
    const [best, ...others] = rankChoices(exactJudge(shipped('boxed')), state);
    expect(best).toMatchObject({ stake: 450, then: 'bank' });
    expect(best!.win).toBeCloseTo(0.5075, 4);
    expect(others[0]!.win).toBeCloseTo(0.4427, 4);
  });
});

describe('the fairest head start', () => {
  test("is Busche and Neller's 200 under textbook", () => {
    expect(fairStartIn(shipped('textbook')).headStart).toEqual({
      seat: 1,
      points: 200,
      firstPlayerWins: expect.closeTo(0.504002, 6),
    });
  });

  test('goes to the first player where the second has the edge', () => {
    const solution = shipped('tabletop');
    const { seat, points, firstPlayerWins: chance } = fairStartIn(solution).headStart;
    expect([seat, points]).toEqual([0, 50]);
    expect(Math.abs(chance - 0.5)).toBeLessThan(0.5 - firstPlayerWins(solution));
  });
});

describe('the bank map', () => {
  test('gives the least stake at which the judge banks', () => {
    const profile = rulesCalled('tavern');
    const solution = shipped('tavern');
    const { scores, from } = bankMap(solution);
    expect(scores).toEqual([0, 400, 800, 1200, 1600, 2000, 2400, 2800, 3200, 3600]);
    for (const [mine, theirs] of [
      [0, 0],
      [2, 6],
      [6, 2],
    ] as const) {
      const advice = (stake: number) => {
        const turn = { stake: stake - 100, hand: 0b1111, thrown: '1234' };
        return rankChoices(exactJudge(solution), position(profile, [scores[mine]!, scores[theirs]!], turn))[0]!.then;
      };
      const stake = from[2]![mine]![theirs]!;
      expect([advice(stake - 50), advice(stake)]).toEqual(['roll', 'bank']);
    }
    expect(from[4]![7]![9]).toBeNull();
  });
});
