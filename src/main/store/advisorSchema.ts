import { z } from 'zod';
import { FACES } from '../../shared/model/dice';
import { MAX_DICE, MAX_POINTS } from '../../shared/model/profile';
import { decisionSchemas } from '../formats/matchSchema';
import { boxIdSchema } from './diceBox';

export function pairOf<Schema extends z.ZodType>(side: Schema): z.ZodTuple<[Schema, Schema], null> {
  return z.tuple([side, side]);
}

const points = z.int().min(0).max(1e9);
const count = z.int().min(0).max(100);
// One more than the set, for a badge's extra die.
const hand = z.array(z.int().min(0).max(MAX_DICE)).max(MAX_DICE + 1);
const faces = z.array(z.literal(FACES)).max(MAX_DICE + 1);

const followed = z.strictObject({
  from: z.strictObject({ stake: points, hand, uses: count }),
  events: z
    .array(z.discriminatedUnion('type', [z.strictObject({ type: z.literal('throw'), faces }), ...decisionSchemas]))
    .max(2000),
  lying: z
    .array(z.literal(FACES).nullable())
    .max(MAX_DICE + 1)
    .optional(),
});

export const advisorPositionSchema = z.strictObject({
  scores: pairOf(z.int().min(-MAX_POINTS).max(1e9)),
  farkles: pairOf(z.int().min(0).max(8)),
  wentFirst: z.boolean(),
  stake: points,
  hand,
  faces,
  won: z.number().min(0).max(1).optional(),
  uses: pairOf(count).optional(),
  tries: pairOf(count).optional(),
  staysOn: pairOf(z.boolean()).optional(),
  round: z.int().min(1).max(1e6).optional(),
  toBeat: points.optional(),
  offer: z.strictObject({ dice: count, stake: points }).optional(),
  followed: followed.optional(),
});

export const advisorEntriesSchema = z.strictObject({
  profileId: z.string().max(300),
  target: z.int().min(1).max(MAX_POINTS),
  sets: pairOf(boxIdSchema.nullable()),
  badges: pairOf(z.string().max(100).nullable()).optional(),
  table: z.string().max(100).nullable().optional(),
  position: advisorPositionSchema,
});
