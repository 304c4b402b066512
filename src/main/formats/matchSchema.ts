import { z } from 'zod';
import { FACES } from '../../shared/model/dice';
import {
  MAX_NAME_LENGTH,
  MAX_SEATS,
  OPPONENT_IDS,
  type LogEntry,
  type MatchEvent,
  type SeatSetup,
} from '../../shared/model/match';
import { tidyName } from '../../shared/text/names';
import { MAX_POINTS } from '../../shared/model/profile';
import { diceSetSchema } from './diceSet';
import { playableProfileSchema } from './profile';

// These check shapes and limits. Whether a move is legal is for `replay` to say.

const MOST_DICE = 6;

export const matchIdSchema = z
  .string()
  .regex(/^[\w.-]{1,80}$/, 'must be 1 to 80 letters, digits, dots, dashes and underscores.');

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
});

export const resignSchema = z.strictObject({ type: z.literal('resign'), seat: seatNumber });

const events = [
  z.strictObject({ type: z.literal('throw'), faces: facesSchema }),
  keepSchema,
  resignSchema,
  z.strictObject({ type: z.literal('help'), seat: seatNumber }),
  z.strictObject({ type: z.literal('total'), points: z.int().min(0) }),
  z.strictObject({
    type: z.literal('set-aside'),
    faces: z.array(z.literal(FACES)).max(MOST_DICE),
    dice: z.array(keepSchema.shape.dice.element).max(MOST_DICE).optional(),
    then: keepSchema.shape.then,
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
