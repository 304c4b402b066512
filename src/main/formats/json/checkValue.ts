import type { z } from 'zod';
import {
  type FieldPath,
  type FieldProblem,
  optionsOf,
  type Shape,
  shapeAt,
  valueAt,
  wordsOf,
} from '../../../shared/model/reading';
import { counted } from '../../../shared/text/words';
import { shapeOf } from './shape';
import { allowed, nearest, quoted, subject, unknownKey } from './wording';

export type Checked<Value> = { ok: true; value: Value } | { ok: false; problems: [FieldProblem, ...FieldProblem[]] };

type Issue = z.core.$ZodIssue;

const MOST_PROBLEMS = 20;

/** The side of a union that an object was meant to be: the one that knows the most of its keys. */
function meantSide(sides: Issue[][]): Issue[] | undefined {
  const strangers = (issues: Issue[]): number =>
    issues.reduce((count, issue) => count + (issue.code === 'unrecognized_keys' ? issue.keys.length : 0), 0);
  return sides
    .filter((issues) => issues.every((issue) => issue.path.length > 0 || issue.code === 'unrecognized_keys'))
    .toSorted((a, b) => strangers(a) - strangers(b))[0];
}

/** The side of a union that an object names by a fixed word, as a badge does by its effect. Or else the whole union. */
function sideNamedBy(value: unknown, shape: Shape): Shape {
  const named = optionsOf(shape).filter(({ properties = {} }) =>
    Object.entries(properties).some(([key, inner]) => 'const' in inner && inner.const === valueAt(value, [key])),
  );
  return named.length === 1 ? named[0]! : shape;
}

function wrongValue(path: FieldPath, value: unknown, shape: Shape, issue: Issue): FieldProblem {
  const right = allowed(shape);
  if (value === undefined) {
    return { code: 'missing', path, message: `${subject(path)} is missing. It must be ${right}.` };
  }
  const tooLong = issue.code === 'too_big' && typeof value === 'string';
  const found = tooLong ? counted([...value].length, 'character') : quoted(value);
  const words = wordsOf(shape).filter((word) => typeof word === 'string');
  const near = typeof value === 'string' && words.length > 2 && nearest(value, words);
  const hint = near ? ` Did you mean ${quoted(near)}?` : '';
  return { code: 'wrong-value', path, message: `${subject(path)} must be ${right}, not ${found}.${hint}` };
}

function problemsOf(issue: Issue, base: FieldPath, root: unknown, rootShape: Shape): FieldProblem[] {
  const path = [...base, ...(issue.path as FieldPath)];
  const shape = shapeAt(rootShape, path);
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.slice(0, MOST_PROBLEMS).map((key) => ({
      code: 'unknown-key',
      path: [...path, key],
      message: unknownKey(key, path, shape, rootShape),
    }));
  }
  if (issue.code === 'custom' || issue.code === 'invalid_format') {
    // A schema's own message may go on from the field's name ("must be…"), or be a sentence by itself.
    const joint = /^[a-z]/.test(issue.message) ? ' ' : ': ';
    const message = path.length > 0 || joint === ' ' ? subject(path) + joint + issue.message : issue.message;
    return [{ code: 'wrong-value', path, message }];
  }
  const side = issue.code === 'invalid_union' ? meantSide(issue.errors) : undefined;
  if (side) return side.flatMap((inner) => problemsOf(inner, path, root, rootShape));
  const parent = sideNamedBy(valueAt(root, path.slice(0, -1)), shapeAt(rootShape, path.slice(0, -1)));
  return [wrongValue(path, valueAt(root, path), shapeAt(parent, path.slice(-1)), issue)];
}

/** Every versioned format keeps its version under `format`. A newer one may have any keys, so nothing else is said. */
function newerFormat(value: unknown, shape: Shape): FieldProblem | null {
  const known = wordsOf(shapeAt(shape, ['format'])).filter((word) => typeof word === 'number');
  const format = valueAt(value, ['format']);
  const newest = Math.max(...known);
  if (known.length === 0 || typeof format !== 'number' || !Number.isInteger(format) || format <= newest) return null;
  const message = `format ${format} needs a newer app: this version of Farkle House reads format ${newest}.`;
  return { code: 'newer-format', path: ['format'], message };
}

/** Checks a value against a schema. Each problem names its field, and says what would be right. */
export function checkValue<Value>(value: unknown, schema: z.ZodType<Value>): Checked<Value> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return { ok: true, value: parsed.data };
  const shape = shapeOf(schema);
  const newer = newerFormat(value, shape);
  if (newer) return { ok: false, problems: [newer] };
  const all = parsed.error.issues.slice(0, MOST_PROBLEMS).flatMap((issue) => problemsOf(issue, [], value, shape));
  // A misspelt key also leaves one missing, and the spelling is the cause.
  const [first, ...rest] = [...new Map(all.map((problem) => [problem.message, problem])).values()].toSorted(
    (a, b) => Number(a.code === 'missing') - Number(b.code === 'missing'),
  );
  return { ok: false, problems: [first ?? { code: 'wrong-value', path: [], message: parsed.error.message }, ...rest] };
}
