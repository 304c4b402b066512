import { z } from 'zod';
import { PIPS, type Pip } from '../../../shared/model/dice';
import { points, rule, worth } from './schemaParts';

function single<Schema extends z.ZodType>(pip: number, value: Schema): Schema {
  return rule(value, `A single ${pip}`, `One die that shows a ${pip}. 0 turns it off.`);
}

function triple(pip: number, usual: number): z.ZodDefault<z.ZodInt> {
  return worth(usual, `Three ${pip}s`, `Three dice that show a ${pip}, in one throw.`);
}

const singles = z.strictObject({
  1: single(1, points.default(100)),
  2: single(2, points.optional()),
  3: single(3, points.optional()),
  4: single(4, points.optional()),
  5: single(5, points.default(50)),
  6: single(6, points.optional()),
});

const triples = z.strictObject({
  1: triple(1, 1000),
  2: triple(2, 200),
  3: triple(3, 300),
  4: triple(4, 400),
  5: triple(5, 500),
  6: triple(6, 600),
});

const moreOfAKind = z.union([
  z.enum(['double', 'add', 'none']),
  z.strictObject({
    extraDie: rule(points, 'Each further die', 'Added to the triple for each die past the third.'),
  }),
  z.strictObject({
    4: rule(points, 'Four of a kind', 'Any four of one face. 0 turns it off.'),
    5: rule(points, 'Five of a kind', 'Any five of one face. 0 turns it off.'),
    6: rule(points, 'Six of a kind', 'Any six of one face. 0 turns it off.'),
  }),
]);

const straights = z.strictObject({
  '1-5': worth(0, 'Straight 1 to 5', 'The faces 1 to 5, once each.'),
  '2-6': worth(0, 'Straight 2 to 6', 'The faces 2 to 6, once each.'),
  '1-6': worth(0, 'Straight 1 to 6', 'All six faces, once each.'),
});

const customCombination = z.strictObject({
  name: rule(z.string().trim().min(1).max(80).default('House combination'), 'Name', 'What you call it at the table.'),
  dice: rule(z.array(z.literal(PIPS)).min(1).max(6), 'Dice', 'The exact faces that make it, in any order.'),
  points: rule(points, 'Points', 'What it scores. 0 turns it off.'),
});

function ofOneCount(count: string): z.ZodOptional<z.ZodType<Partial<Record<Pip, number>>>> {
  const face = (pip: Pip): z.ZodOptional<z.ZodInt> =>
    rule(points.optional(), `${count} ${pip}s`, 'In place of what they would score otherwise. 0 turns it off.');
  const faces = z.strictObject({ 1: face(1), 2: face(2), 3: face(3), 4: face(4), 5: face(5), 6: face(6) });
  return rule(faces.optional(), `${count} of a kind`, 'The faces that have a score of their own.');
}

const fullHouse = z.union([
  points,
  z.strictObject({ triplePlus: rule(points, 'Added to the triple', 'A full house scores its triple, and this.') }),
]);

const addOn = z.union([
  z.enum(['off', 'extend']),
  z.strictObject({ each: rule(points, 'Each die added', 'What a die scores by joining a triple.') }),
]);

export const scoringSchema = z.strictObject({
  singles: rule(singles.prefault({}), 'Single dice', 'What one die scores by itself.'),
  triples: rule(triples.prefault({}), 'Three of a kind', 'What three of one face score in one throw.'),
  moreOfAKind: rule(
    moreOfAKind.default('double'),
    'Four, five and six of a kind',
    'How the score grows with each die past the third.',
  ),
  straights: rule(straights.prefault({}), 'Straights', 'Runs of faces, once each.'),
  threePairs: worth(0, 'Three pairs', 'Pairs of three different faces.'),
  fourAndPair: worth(0, 'Four and a pair', 'Four of one face and two of another.'),
  twoTriples: worth(0, 'Two triples', 'Triples of two different faces.'),
  fullHouse: rule(fullHouse.default(0), 'Full house', 'Three of one face and two of another. 0 turns it off.'),
  nothing: worth(0, 'Nothing at all', 'A throw of the full set in which no die scores. It uses all the dice.'),
  custom: rule(
    z.array(customCombination).max(50).prefault([]),
    'Your own combinations',
    'Any exact faces that score in your house.',
  ),
  ofAKind: rule(
    z.strictObject({ 4: ofOneCount('Four'), 5: ofOneCount('Five'), 6: ofOneCount('Six') }).prefault({}),
    'Four, five or six of one face',
    'Scores of their own, by count and face.',
  ),
  lastPair: worth(0, 'The last pair', 'The least that a double scores, when you are down to two dice.'),
  addOn: rule(
    addOn.default('off'),
    'Adding on to a triple',
    'Whether a triple that you have kept makes its face score in later throws.',
  ),
});
