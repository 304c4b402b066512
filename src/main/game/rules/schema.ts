import { z } from 'zod';
import { PIPS } from '../../../shared/model/dice';
import { ENDINGS, HOT_DICE_MODES, MAX_POINTS, type Profile } from '../../../shared/model/profile';
import { MAX_PROFILE_NAME } from '../../../shared/text/profileCopies';

// Each rule is declared once, here. Its title and help reach the form, the JSON view and the JSON Schema.

function rule<Schema extends z.ZodType>(schema: Schema, title: string, description: string): Schema {
  return schema.meta({ title, description });
}

function whole(least: number, most: number): z.ZodInt {
  return z.int().min(least).max(most);
}

const points = whole(0, MAX_POINTS);

function worth(usual: number, title: string, description: string): z.ZodDefault<z.ZodInt> {
  return rule(points.default(usual), title, `${description} 0 turns it off.`);
}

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

const scoring = z.strictObject({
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
  fullHouse: worth(0, 'Full house', 'Three of one face and two of another.'),
  nothing: worth(0, 'Nothing at all', 'A throw of the full set in which no die scores. It uses all the dice.'),
  custom: rule(
    z.array(customCombination).max(50).prefault([]),
    'Your own combinations',
    'Any exact faces that score in your house.',
  ),
});

const farklePenalty = z.strictObject({
  after: rule(whole(1, 9), 'Farkles in a row', 'The Farkle that costs. The count restarts after a penalty or a bank.'),
  points: rule(points, 'Points lost', 'What it takes off the score.'),
  floor: rule(whole(-MAX_POINTS, 0).default(0), 'Lowest score', 'A penalty never takes a score below this: 0 or less.'),
});

const turn = z.strictObject({
  hotDice: rule(z.enum(HOT_DICE_MODES).default('optional'), 'When every die has scored', 'Hot dice, or a bonus throw.'),
  keep: rule(
    z.enum(['any', 'all']).default('any'),
    'Dice to set aside',
    'Whether a player may leave scoring dice on the table to throw them again.',
  ),
  openingScore: rule(points.default(0), 'To get on the board', 'The least that a player with no score yet may bank.'),
  minimumBank: rule(points.default(0), 'Smallest bank', 'The least that anyone may bank, in any turn.'),
  farklePenalty: rule(
    farklePenalty.nullable().default(null),
    'Farkle penalty',
    'Several Farkles in a row cost points.',
  ),
});

const end = z.strictObject({
  target: rule(
    whole(1, MAX_POINTS).default(10_000),
    'Target score',
    'Banking this much brings on the end of the match.',
  ),
  mode: rule(z.enum(ENDINGS).default('first-to-target'), 'The ending', 'What happens once someone reaches the target.'),
  tie: rule(z.enum(['shared', 'play-off']).default('shared'), 'A tie', 'What happens when the leaders finish level.'),
});

const devilsHead = z.strictObject({
  enabled: rule(
    z.boolean().default(false),
    "Devil's Head",
    'A wild side in place of the 1. It is worth nothing alone, and completes a combination of three or more dice.',
  ),
  dice: rule(
    whole(0, 6).default(1),
    'Dice with a Head',
    "How many of each player's dice have a Head in place of the 1.",
  ),
  joins: rule(
    z.enum(['any', 'of-a-kind']).default('any'),
    'A Head completes',
    'The combinations that a Head may join.',
  ),
  minRealDice: rule(
    whole(0, 2).default(2),
    'Ordinary dice needed',
    'How many ordinary dice a combination with Heads must have.',
  ),
});

/** The keys of a profile. Use `parseProfile` to check as well that the rules can be played. */
export const profileSchema: z.ZodType<Profile> = z
  .strictObject({
    $schema: rule(z.string().max(2000).optional(), 'Schema', 'Tells a text editor where the JSON Schema is.'),
    format: rule(z.literal(1), 'Format', 'The version of the file format.'),
    name: rule(z.string().trim().min(1).max(MAX_PROFILE_NAME), 'Name', 'What these rules are called.'),
    description: rule(
      z.string().trim().max(2000).default(''),
      'Description',
      'Where they come from, or who plays them.',
    ),
    dice: rule(whole(3, 6).default(6), 'Number of dice', 'How many dice a turn starts with.'),
    scoring: rule(scoring.prefault({}), 'Scoring', 'The combinations, and what each is worth.'),
    turn: rule(turn.prefault({}), 'A turn', 'Keeping, banking and Farkles.'),
    end: rule(end.prefault({}), 'The end', 'How a match is won.'),
    devilsHead: rule(devilsHead.prefault({}), "The Devil's Head", 'A wild side on some of the dice.'),
    loadedDice: rule(z.boolean().default(false), 'Loaded dice', 'Each player may bring a set of their own.'),
  })
  .superRefine((profile, context) => {
    if (profile.devilsHead.dice <= profile.dice) return;
    const message = `cannot be ${profile.devilsHead.dice} in a game of ${profile.dice} dice. Use 0 to ${profile.dice}.`;
    context.addIssue({ code: 'custom', path: ['devilsHead', 'dice'], message });
  })
  .overwrite((profile) => {
    delete profile.$schema;
    return profile;
  })
  .meta({ title: 'Farkle House rule profile', description: 'A set of house rules for the dice game Farkle.' });
