import { parseTree } from 'jsonc-parser';
import type { Profile } from '../model/profile';
import { lowestFormat, writtenProfile } from '../model/profileFormat';
import type { FieldPath } from '../model/reading';
import { childOf, withField } from './jsonEdit';
import { plainJson } from './jsonText';

/** The keys of `whole` that `part` lacks. */
function keysLeftOut(whole: object, part: object): FieldPath[] {
  return Object.entries(whole).flatMap(([key, value]: [string, unknown]) => {
    const kept: unknown = Reflect.get(part, key);
    if (kept === undefined) return [[key]];
    return value instanceof Object && kept instanceof Object
      ? keysLeftOut(value, kept).map((path) => [key, ...path])
      : [];
  });
}

/** A profile's text with the lowest format that holds it. An older app refuses a newer key, even one that is off. */
export function inLowestFormat(text: string, profile: Profile): string {
  const format = lowestFormat(profile);
  const tree = parseTree(plainJson(text), [], { allowTrailingComma: true });
  const numbered =
    tree && Number(childOf(tree, 'format')?.value) === format ? text : withField(text, ['format'], format);
  if (format > 1) return numbered;
  return keysLeftOut(profile, writtenProfile(profile)).reduce(
    (rest, path) => withField(rest, path, undefined),
    numbered,
  );
}
