import { z } from 'zod';
import type { MatchPlan } from '../../shared/api/match';
import { MAX_SEATS, type MatchSetup } from '../../shared/match';
import { MAX_POINTS } from '../../shared/profile';
import { seatSetupSchema } from './matchSchema';
import { playableProfileSchema } from './profile/parse';
import type { RandomSource } from './throwing';

export const planSchema: z.ZodType<MatchPlan> = z.strictObject({
  kind: z.enum(['virtual', 'real']),
  profile: playableProfileSchema,
  seats: z.array(seatSetupSchema).min(1).max(MAX_SEATS),
  profileId: z.string().max(300).optional(),
  target: z.int().min(1).max(MAX_POINTS).optional(),
  randomFirst: z.boolean().optional(),
});

export function setupFrom({ kind, profile, seats, target, randomFirst }: MatchPlan, random: RandomSource): MatchSetup {
  const setup = { kind, profile: { ...profile, end: { ...profile.end, target: target ?? profile.end.target } }, seats };
  return randomFirst ? withFirstSeat(setup, random(seats.length)) : setup;
}

/** The same table, with another seat throwing first. */
export function withFirstSeat(setup: MatchSetup, first: number): MatchSetup {
  return { ...setup, seats: [...setup.seats.slice(first), ...setup.seats.slice(0, first)] };
}
