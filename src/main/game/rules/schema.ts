import { z } from 'zod';
import { PIPS } from '../../../shared/model/dice';
import { ENDINGS, HOT_DICE_MODES, MAX_DICE, MAX_POINTS, type Profile } from '../../../shared/model/profile';
import { MAX_PROFILE_NAME } from '../../../shared/text/profileCopies';
import { lowestFormat } from '../../../shared/model/profileFormat';
import { RULE_NAMES } from '../../../shared/text/ruleGuide';
import { contradictionsOf } from './contradictions';
import { points, rule, toggle, whole, worth } from './schemaParts';
import { scoringSchema } from './scoringSchema';

const farklePenalty = z.strictObject({
  after: rule(whole(1, 9), 'Farkles in a row', 'The Farkle that costs. The count restarts after a penalty or a bank.'),
  points: rule(points, 'Points lost', 'What it takes off the score.'),
  floor: rule(whole(-MAX_POINTS, 0).default(0), 'Lowest score', 'A penalty never takes a score below this: 0 or less.'),
});

const specialThrow = z.strictObject({
  name: rule(z.string().trim().min(1).max(80).default('Special throw'), 'Name', 'What you call it at the table.'),
  count: rule(whole(1, MAX_DICE), 'Dice alike', 'How many dice, or more, must show the same face.'),
  faces: rule(
    z
      .array(z.literal(PIPS))
      .min(1)
      .max(6)
      .default([...PIPS]),
    'Faces',
    'The faces that make it.',
  ),
  firstThrow: toggle('First throw only', "It counts only as a turn's first throw."),
  effect: rule(z.enum(['farkle', 'wins', 'out']), 'What it does', 'This happens before any die is kept.'),
});

const piggyback = z.strictObject({
  after: rule(z.enum(['bank', 'farkle']).default('bank'), 'Offered after', 'A bank, or a Farkle that lost a stake.'),
  stake: rule(
    z.union([z.enum(['all']), points]).default('all'),
    'The taker starts with',
    'The points at stake before the first throw.',
  ),
  onBoardOnly: toggle('Only when on the board', 'A player who is not yet on the board may not take.'),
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
  staysOnBoard: toggle(
    'Staying on the board',
    'The opening score is needed only once, even if a loss takes you back to 0.',
  ),
  afterTriple: rule(
    z.enum(['free', 'throw-on', 'clear']).default('free'),
    'After a triple',
    'What a player may do next.',
  ),
  secondChance: toggle(
    'Second chance',
    'A full set that is one die short of a straight may throw that die again, once.',
  ),
  fullSetPenalty: worth(0, 'A Farkle of the full set', 'What it costs, on top of any Farkle penalty.'),
  piggyback: rule(
    piggyback.nullable().default(null),
    'Piggybacking',
    'The next player may take over the dice that were left, and begin with a stake.',
  ),
  bankMultiple: rule(
    whole(1, MAX_POINTS).default(1),
    'Bank in multiples of',
    'No other stake may be banked. 1 allows any.',
  ),
  mostDiceLeft: rule(
    whole(0, MAX_DICE).nullable().default(null),
    'Most dice left at a bank',
    'With more dice than this left to throw, a player must throw on.',
  ),
  minimumWaivedAt: rule(
    whole(1, 100).nullable().default(null),
    'Smallest bank lapses after',
    'A turn that has kept this many dice need not reach the smallest bank.',
  ),
  beatPrevious: toggle('Beat the last bank', 'You must outdo what the player before you has just banked.'),
});

const score = whole(-MAX_POINTS, MAX_POINTS);

const barrel = z.strictObject({
  at: rule(whole(1, MAX_POINTS), 'The barrel is at', 'A bank that would end between this and the target ends here.'),
  tries: rule(whole(0, 99).default(0), 'Tries', 'So many lost turns in a row knock you off. 0 means never.'),
  points: rule(points.default(0), 'Points lost', 'What falling off the barrel costs.'),
});

const totals = z.strictObject({
  pits: rule(
    z.array(z.array(score).min(2).max(2)).max(10).prefault([]),
    'Pits',
    'Stretches of the score sheet that must be left in a single turn.',
  ),
  barrel: rule(
    barrel.nullable().default(null),
    'The barrel',
    'A last stop, from which only a bank to the target counts.',
  ),
  resets: rule(
    z.array(score).max(10).prefault([]),
    'Back to zero',
    'Land on one of these totals, and your score is wiped out.',
  ),
  overtaking: worth(0, 'Overtaking', 'When your bank passes a rival, they lose this.'),
});

const end = z.strictObject({
  target: rule(
    whole(1, MAX_POINTS).default(10_000),
    'Target score',
    'Banking this much brings on the end of the match.',
  ),
  mode: rule(z.enum(ENDINGS).default('first-to-target'), 'The ending', 'How the winner is found.'),
  tie: rule(z.enum(['shared', 'play-off']).default('shared'), 'A tie', 'What happens when the leaders finish level.'),
  exact: rule(
    z.enum(['off', 'lose-turn', 'to-lowest']).default('off'),
    'Exact finish',
    'Whether you must land on the target.',
  ),
  rounds: rule(
    whole(1, 100).nullable().default(null),
    'Number of rounds',
    'The match ends once everyone has had this many turns, and the highest score wins.',
  ),
});

const devilsHead = z.strictObject({
  enabled: rule(
    z.boolean().default(false),
    "Devil's Head",
    'A wild side, usually in place of the 1. It completes a combination of three or more dice.',
  ),
  dice: rule(whole(0, MAX_DICE).default(1), 'Dice with a Head', "How many of each player's dice have a Head."),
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
  face: rule(z.literal(PIPS).default(1), 'A Head replaces', 'The face that the Head takes the place of.'),
  alone: worth(0, 'A Head alone', 'What a Head scores by itself.'),
});

const faceLabel = z
  .string()
  .trim()
  .min(1)
  .refine((label) => [...new Intl.Segmenter().segment(label)].length <= 2, 'must be one or two characters.');

/** Each key by itself. The rules may still contradict each other. */
export const profileKeysSchema: z.ZodType<Profile> = z
  .strictObject({
    $schema: rule(z.string().max(2000).optional(), 'Schema', 'Tells a text editor where the JSON Schema is.'),
    format: rule(z.literal([1, 2]), 'Format', 'The version of the file format.'),
    name: rule(z.string().trim().min(1).max(MAX_PROFILE_NAME), 'Name', 'What these rules are called.'),
    description: rule(
      z.string().trim().max(2000).default(''),
      'Description',
      'Where they come from, or who plays them.',
    ),
    dice: rule(whole(3, MAX_DICE).default(6), 'Number of dice', 'How many dice a turn starts with.'),
    faces: rule(
      z.array(faceLabel).min(6).max(6).nullable().default(null),
      'Lettered faces',
      'A letter or sign on each face, where the dice have no pips.',
    ),
    scoring: rule(scoringSchema.prefault({}), 'Scoring', 'The combinations, and what each is worth.'),
    specialThrows: rule(
      z.array(specialThrow).max(10).prefault([]),
      'Special throws',
      'Throws that decide something at once. The first that matches applies.',
    ),
    turn: rule(turn.prefault({}), 'A turn', 'Keeping, banking and Farkles.'),
    totals: rule(totals.prefault({}), 'The totals', 'What happens at certain scores.'),
    end: rule(end.prefault({}), 'The end', 'How a match is won.'),
    devilsHead: rule(devilsHead.prefault({}), "The Devil's Head", 'A wild side on some of the dice.'),
    loadedDice: rule(z.boolean().default(false), 'Loaded dice', 'Each player may bring a set of their own.'),
    badges: toggle('Badges', 'Each player may wear one.'),
  })
  .overwrite((profile) => {
    delete profile.$schema;
    profile.format = lowestFormat(profile);
    return profile;
  });

/** Use `parseProfile` to check as well that the rules can be played. */
export const profileSchema: z.ZodType<Profile> = profileKeysSchema
  .superRefine((profile, context) => {
    for (const problem of contradictionsOf(profile)) context.addIssue({ code: 'custom', ...problem });
  })
  .meta({
    title: 'Farkle House rule profile',
    description: 'A set of house rules for the dice game Farkle.',
    otherNames: RULE_NAMES,
  });
