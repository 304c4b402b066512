import { distance } from 'fastest-levenshtein';
import {
  type FieldPath,
  fieldName,
  folded,
  keysOf,
  optionsOf,
  type Shape,
  wordsOf,
} from '../../../shared/model/reading';
import { formatPoints } from '../../../shared/text/words';

function anyOf(items: Iterable<string>): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items);
}

const LONGEST_QUOTE = 40;

export function subject(path: FieldPath): string {
  return path.length > 0 ? fieldName(path) : 'The top level';
}

/** A value as a message quotes it: short, and with no control characters. */
export function quoted(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'object' && value !== null) return 'an object';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
}

function range(least: number | undefined, most: number | undefined): string {
  const [low, high] = [least, most].map((bound) =>
    bound === undefined || Math.abs(bound) >= Number.MAX_SAFE_INTEGER ? '' : formatPoints(bound).replace('−', '-'),
  );
  if (low && high) return low === high ? low : `${low} to ${high}`;
  return high ? `at most ${high}` : low ? `at least ${low}` : '';
}

function allowedBy(shape: Shape): string[] {
  const words = wordsOf(shape);
  if (words.length > 0) return words.map(quoted);
  const sized = (noun: string, size: string, unit: string): string[] => [size ? `${noun} of ${size} ${unit}` : noun];
  switch (shape.type) {
    case 'integer':
    case 'number': {
      const bounds = range(shape.minimum, shape.maximum);
      const noun = shape.type === 'integer' ? 'a whole number' : 'a number';
      return [bounds ? `${noun} ${bounds.includes(' to ') ? 'from' : 'of'} ${bounds}` : noun];
    }
    case 'string':
      return sized('text', range(shape.minLength, shape.maxLength), 'characters');
    case 'array':
      return sized('a list', range(shape.minItems, shape.maxItems), 'entries');
    case 'boolean':
      return ['true', 'false'];
    case 'null':
      return ['null'];
    case 'object': {
      const keys = shape.required ?? Object.keys(shape.properties ?? {}).slice(0, 2);
      return [`{ ${keys.map((key) => `"${key}": …`).join(', ') || '…'} }`];
    }
    default:
      return ['a value'];
  }
}

/** What would be right: "a whole number from 3 to 6". */
export function allowed(shape: Shape): string {
  return anyOf(new Set(optionsOf(shape).flatMap(allowedBy)));
}

export function nearest(typed: string, known: readonly string[]): string | undefined {
  const word = folded(typed.slice(0, LONGEST_QUOTE));
  // One word inside the other ("penalty", "farklePenalty") is nearer than its count of edits says.
  const gap = (other: string): number =>
    word.length > 2 && other.length > 2 && (other.includes(word) || word.includes(other))
      ? Math.min(distance(word, other), 1.5)
      : distance(word, other);
  return known.toSorted((a, b) => gap(folded(a)) - gap(folded(b)))[0];
}

/** Where else a key is known, for one that was put in the wrong section. */
function homeOf(typed: string, shape: Shape, path: FieldPath = []): FieldPath | undefined {
  const keys = [...keysOf(shape)];
  const here = keys.find(([key]) => folded(key) === folded(typed));
  if (here) return [...path, here[0]];
  return keys.map(([key, inner]) => homeOf(typed, inner, [...path, key])).find(Boolean);
}

export function unknownKey(typed: string, path: FieldPath, parent: Shape, root: Shape): string {
  const start = `${quoted(typed)} is not a known key${path.length > 0 ? ` of ${fieldName(path)}` : ''}.`;
  const known = [...keysOf(parent).keys()].filter((key) => !key.startsWith('$'));
  if (known.every((key) => /^\d+$/.test(key))) return `${start} Use ${anyOf(known.map(quoted))}.`;
  const home = /^\d+$/.test(typed) ? undefined : homeOf(typed, root);
  if (home) return `${start} Did you mean ${fieldName(home)}?`;
  return `${start} Did you mean ${quoted(nearest(typed, known))}?`;
}
