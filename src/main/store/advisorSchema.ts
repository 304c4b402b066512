import { z } from 'zod';
import { FACES } from '../../shared/model/dice';
import { MAX_POINTS } from '../../shared/model/profile';
import { boxIdSchema } from './diceBox';

export function pairOf<Schema extends z.ZodType>(side: Schema): z.ZodTuple<[Schema, Schema], null> {
  return z.tuple([side, side]);
}

export const advisorPositionSchema = z.strictObject({
  scores: pairOf(z.int().min(-MAX_POINTS).max(1e9)),
  farkles: pairOf(z.int().min(0).max(8)),
  wentFirst: z.boolean(),
  stake: z.int().min(0).max(1e9),
  hand: z.array(z.int().min(0).max(5)).max(6),
  faces: z.array(z.literal(FACES)).max(6),
  won: z.number().min(0).max(1).optional(),
});

export const advisorEntriesSchema = z.strictObject({
  profileId: z.string().max(300),
  target: z.int().min(1).max(MAX_POINTS),
  sets: pairOf(boxIdSchema.nullable()),
  position: advisorPositionSchema,
});
