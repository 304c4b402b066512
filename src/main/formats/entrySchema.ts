import { z } from 'zod';
import type { Deed } from '../../shared/model/entries';
import { matchIdSchema } from './matchSchema';

const MOST_GROSCHEN = 1_000_000;

export const daySchema = z.iso.date();
export const puzzleKeySchema = z.string().min(1).max(300);
export const roadNameSchema = z.string().min(1).max(80);
const groschen = z.int().min(0).max(MOST_GROSCHEN);

export const deedSchema: z.ZodType<Deed> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('daily'), day: daySchema, match: matchIdSchema }),
  z.strictObject({
    type: z.literal('wager'),
    table: roadNameSchema,
    match: matchIdSchema,
    groschen,
    badge: roadNameSchema.optional(),
  }),
  z.strictObject({
    type: z.literal('reckoning'),
    match: matchIdSchema,
    groschen: z.int().min(-MOST_GROSCHEN).max(MOST_GROSCHEN),
  }),
  z.strictObject({ type: z.literal(['purchase', 'sale']), ware: roadNameSchema, groschen }),
  z.strictObject({ type: z.literal('answer'), puzzle: puzzleKeySchema, right: z.boolean() }),
]);
