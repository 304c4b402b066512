import { z } from 'zod';
import { FACES } from '../../shared/model/dice';
import { LATEST_START } from '../../shared/model/history';
import {
  CHANGES,
  MAX_NAME_LENGTH,
  MAX_REASON_LENGTH,
  MAX_SEATS,
  MAX_TEAM,
  OPPONENT_IDS,
  type LogEntry,
  type MatchEvent,
  type SeatSetup,
} from '../../shared/model/match';
import { tidyName } from '../../shared/text/names';
import { MAX_DICE, MAX_POINTS } from '../../shared/model/profile';
import { badgeSchema } from './badge';
import { diceSetSchema } from './diceSet';
import { playableProfileSchema } from './profile';

// These check shapes and limits. Whether a move is legal is for `replay` to say.

/** With a badge's extra die. */
const MOST_DICE = MAX_DICE + 1;

export const matchIdSchema = z
  .string()
  .regex(/^[\w.-]{1,80}$/, 'must be 1 to 80 letters, digits, dots, dashes and underscores.');

export const startSchema = z
  .int()
  .min(0)
  .max(LATEST_START - 1);

export const playerNameSchema = z.string().overwrite(tidyName).min(1).max(MAX_NAME_LENGTH);

const seatNumber = z
  .int()
  .min(0)
  .max(MAX_SEATS - 1);
const headStart = z.int().min(0).max(MAX_POINTS);

const seatFields = {
  name: playerNameSchema,
  opponent: z.enum(OPPONENT_IDS).optional(),
  headStart: headStart.optional(),
  dice: diceSetSchema.optional(),
  secret: z.boolean().optional(),
  badge: badgeSchema.optional(),
  members: z.array(playerNameSchema).min(2).max(MAX_TEAM).optional(),
};

export const seatSchema: z.ZodType<SeatSetup> = z.strictObject(seatFields);

export const setupFields = {
  kind: z.enum(['virtual', 'real']),
  profile: playableProfileSchema,
  seats: z.array(seatSchema).min(1).max(MAX_SEATS),
};

export const facesSchema = z.array(z.literal(FACES)).min(1).max(MOST_DICE);

export const keepSchema = z.strictObject({
  type: z.literal('keep'),
  dice: z
    .array(
      z
        .int()
        .min(0)
        .max(MOST_DICE - 1),
    )
    .min(1)
    .max(MOST_DICE),
  then: z.enum(['roll', 'bank']),
  badge: z.boolean().optional(),
});

export const decisionSchemas = [
  keepSchema,
  z.strictObject({ type: z.literal('change'), how: z.enum(CHANGES), dice: keepSchema.shape.dice }),
  z.strictObject({ type: z.literal('pass') }),
  z.strictObject({ type: z.literal('take') }),
  z.strictObject({ type: z.literal('decline') }),
] as const;

const totalSchema = z.strictObject({
  type: z.literal('total'),
  points: z.int().min(0),
  dice: z.int().min(0).max(MAX_DICE).optional(),
  lost: z.int().min(0).optional(),
  special: z.int().min(0).optional(),
});

export const spendSchema = z.strictObject({ type: z.literal('spend') });

export const adjustSchema = z.strictObject({
  type: z.literal('adjust'),
  seat: seatNumber,
  points: z.int().min(-MAX_POINTS).max(MAX_POINTS),
  reason: z.string().overwrite(tidyName).min(1).max(MAX_REASON_LENGTH),
});

export const resignSchema = z.strictObject({ type: z.literal('resign'), seat: seatNumber });

const events = [
  z.strictObject({ type: z.literal('throw'), faces: facesSchema }),
  ...decisionSchemas,
  spendSchema,
  adjustSchema,
  resignSchema,
  z.strictObject({ type: z.literal('help'), seat: seatNumber }),
  totalSchema,
  z.strictObject({
    type: z.literal('set-aside'),
    faces: z.array(z.literal(FACES)).max(MOST_DICE),
    dice: z.array(keepSchema.shape.dice.element).max(MOST_DICE).optional(),
    then: keepSchema.shape.then,
    badge: keepSchema.shape.badge,
  }),
  z.strictObject({ type: z.literal('sit-out') }),
  z.strictObject({ type: z.literal('join'), name: playerNameSchema, headStart: headStart.optional() }),
] as const;

const eventSchema: z.ZodType<MatchEvent> = z.discriminatedUnion('type', events);

export const logEntrySchema: z.ZodType<LogEntry> = z.discriminatedUnion('type', [
  ...events,
  z.strictObject({
    type: z.literal('amend'),
    reason: z.enum(['undo', 'redo', 'correction']),
    from: z.int().min(0),
    remove: z.int().min(0),
    insert: z.array(eventSchema),
  }),
]);
