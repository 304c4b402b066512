import type { Profile } from '../../../shared/profile';
import type { FieldProblem, FileProblem } from '../../../shared/reading';
import type { Result } from '../../../shared/result';
import { checkValue } from '../reading/checkValue';
import { readLenientJson } from '../reading/readLenientJson';
import { profileSchema } from './schema';

/** Checks a value that a program made, and fills in the defaults. */
export function parseProfile(value: unknown): Result<Profile, FieldProblem> {
  const checked = checkValue(value, profileSchema);
  return checked.ok ? checked : { ok: false, error: checked.problems[0] };
}

/** Reads a profile as a person wrote it. */
export function readProfile(text: string, fileName: string): Result<Profile, FileProblem> {
  return readLenientJson(text, profileSchema, fileName);
}
