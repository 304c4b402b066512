import type { z } from 'zod';
import type { Profile } from '../../shared/model/profile';
import type { FieldProblem, FileProblem } from '../../shared/model/reading';
import type { Result } from '../../shared/model/result';
import { checkValue } from './json/checkValue';
import { readLenientJson } from './json/readLenientJson';
import { whyUnplayable } from '../game/rules/playable';
import { profileSchema } from '../game/rules/schema';

/** Checks a value that a program made, and fills in the defaults. */
export function parseProfile(value: unknown): Result<Profile, FieldProblem> {
  const checked = checkValue(value, profileSchema);
  if (!checked.ok) return { ok: false, error: checked.problems[0] };
  const error = whyUnplayable(checked.value);
  return error ? { ok: false, error } : checked;
}

/** Reads a profile as a person wrote it. */
export function readProfile(text: string, fileName: string): Result<Profile, FileProblem> {
  return readLenientJson(text, profileSchema, fileName, whyUnplayable);
}

/** `parseProfile` as a part of a larger schema. */
export const playableProfileSchema: z.ZodType<Profile> = profileSchema.superRefine(
  (profile, context) => {
    const problem = whyUnplayable(profile);
    if (problem) context.addIssue({ code: 'custom', message: problem.message });
  },
  { when: ({ issues }) => issues.length === 0 },
);
