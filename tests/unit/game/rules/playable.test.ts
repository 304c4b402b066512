import fc from 'fast-check';
import { expect, test } from 'vitest';
import { graphOf } from '../../../../src/main/game/turn/graph';
import { compileDice } from '../../../../src/main/game/dice/dice';
import { parseProfile, playableProfileSchema, readProfile } from '../../../../src/main/formats/profile';
import { whyUnplayable } from '../../../../src/main/game/rules/playable';
import { arbitraryProfile } from '../../support/profiles';

const NO_TRIPLES = { 1: 0, 2: 0, 3: 0, 4: 0, 5: 0, 6: 0 };
const NO_SCORES = { singles: { 1: 0, 5: 0 }, triples: NO_TRIPLES };
const EVERY_DIE = { singles: { 1: 100, 2: 10, 3: 10, 4: 10, 5: 50, 6: 10 } };

function reason(rules: object) {
  const parsed = parseProfile({ format: 1, name: 'Odd', ...rules });
  expect(playableProfileSchema.safeParse({ format: 1, name: 'Odd', ...rules }).success).toBe(parsed.ok);
  return parsed.ok ? null : parsed.error.message;
}

test('rules in which nothing scores are refused', () => {
  expect(reason({ scoring: NO_SCORES })).toContain('nothing scores');
  expect(reason({ dice: 5, scoring: { ...NO_SCORES, threePairs: 500 } })).toContain('nothing scores');
  const onlyOnes = { ...NO_SCORES, singles: { 5: 0 } };
  expect(reason({ scoring: onlyOnes, devilsHead: { enabled: true, dice: 6 } })).toContain('nothing scores');
  expect(reason({ scoring: { ...NO_SCORES, nothing: 50 } })).toBeNull();
});

test.each([
  ['off', 8000],
  ['bonus-roll', 16_000],
  ['safe-bonus-roll', 16_000],
])('with hot dice %s, a minimum may be as high as %i', (hotDice, most) => {
  expect(reason({ turn: { hotDice, minimumBank: most } })).toBeNull();
  expect(reason({ turn: { hotDice, minimumBank: most + 1 } })).toContain('Set turn.minimumBank to');
  expect(reason({ turn: { hotDice, openingScore: most + 1 } })).toContain('Set turn.openingScore to');
});

test('hot dice reach any minimum, unless they can never be had', () => {
  expect(reason({ turn: { minimumBank: 1_000_000 } })).toBeNull();
  const scoring = { singles: { 1: 0, 5: 0 }, moreOfAKind: 'none' };
  expect(reason({ dice: 5, scoring, turn: { minimumBank: 1050 } })).toContain('to 1,000 or less');
});

test('a turn that cannot end is refused, and one with no risk is not', () => {
  expect(reason({ scoring: EVERY_DIE, turn: { hotDice: 'forced', keep: 'all' } })).toContain('a turn cannot end');
  expect(reason({ scoring: EVERY_DIE, turn: { hotDice: 'forced' } })).toBeNull();
  expect(reason({ scoring: EVERY_DIE, turn: { keep: 'all' } })).toBeNull();
});

test('a file is told the line of the rule at fault', () => {
  const read = readProfile(
    '{ "format": 1, "name": "x",\n"turn": { "hotDice": "off",\n"minimumBank": 9000 } }',
    'x.json',
  );
  expect(read).toMatchObject({ error: { message: expect.stringMatching(/^x\.json, line 3: Nobody could ever bank/) } });
});

test('the highest minimum that is allowed is the best turn of the graph', () => {
  fc.assert(
    fc.property(arbitraryProfile({ extreme: true }), (any) => {
      const withMinimum = (minimumBank: number) => ({
        ...any,
        turn: { ...any.turn, hotDice: 'off' as const, openingScore: 0, minimumBank },
      });
      const graph = graphOf({ profile: withMinimum(0), set: compileDice(any) });
      const best: number[] = [];
      graph.phases.forEach((_, phase) => {
        const [from, to] = [phase, phase + 1].map((at) => graph.firstOption[graph.firstGroup[at]!]!);
        const sums = [...graph.points.subarray(from, to)].map(
          (points, at) => points * graph.step + (best[graph.next[graph.lands[from! + at]!]!] ?? 0),
        );
        best.push(Math.max(...sums));
      });
      expect(whyUnplayable(withMinimum(best.at(-1)!))).toBeNull();
      expect(whyUnplayable(withMinimum(best.at(-1)! + 1))).not.toBeNull();
    }),
    { seed: 1, numRuns: 25 },
  );
});
