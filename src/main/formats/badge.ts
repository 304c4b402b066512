import { z } from 'zod';
import { MAX_BADGE_USES, TIERS, type Badge } from '../../shared/model/badge';
import { FACES, PIPS } from '../../shared/model/dice';
import { MAX_DICE, MAX_POINTS } from '../../shared/model/profile';

const common = {
  id: z.string().trim().min(1).max(80).optional(),
  name: z.string().trim().min(1).max(80),
  tier: z.enum(TIERS),
  assumed: z.boolean().optional(),
};
const uses = z.int().min(1).max(MAX_BADGE_USES);
const onThrow = { ...common, uses, onFarkle: z.boolean().optional() };
const points = z.int().min(0).max(MAX_POINTS);

export const badgeSchema: z.ZodType<Badge> = z.discriminatedUnion('effect', [
  z.strictObject({
    ...onThrow,
    effect: z.literal('rethrow'),
    dice: z.int().min(1).max(MAX_DICE),
    alike: z.boolean().optional(),
  }),
  z.strictObject({ ...onThrow, effect: z.literal('set-face'), face: z.literal(FACES) }),
  z.strictObject({ ...onThrow, effect: z.literal('extra-die') }),
  z.strictObject({ ...onThrow, effect: z.literal('second-throw') }),
  z.strictObject({ ...common, effect: z.literal('double-keep'), uses }),
  z.strictObject({ ...common, effect: z.literal('boost-bank'), uses, percent: z.int().min(1).max(1000) }),
  z.strictObject({ ...common, effect: z.literal('head-start'), points }),
  z.strictObject({ ...common, effect: z.literal('combination'), dice: z.array(z.literal(PIPS)).min(1).max(6), points }),
  z.strictObject({
    ...common,
    effect: z.literal('multiply-set'),
    face: z.literal(PIPS),
    times: z.int().min(1).max(10),
  }),
  z.strictObject({ ...common, effect: z.literal('defence') }),
]);
