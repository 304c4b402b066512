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
  const options = optionsOf(shape);
  if (options.length > 2 && options.every(({ type }) => type === 'object')) return 'one object, { … }';
  return anyOf(new Set(options.flatMap(allowedBy)));
}

function lettersOf(word: string): string {
  return [...word].sort().join('');
}

/** How many slips of the fingers lie between two words. Two letters that changed places are one. */
function slipsBetween(word: string, other: string): number {
  const edits = distance(word, other);
  return edits === 2 && lettersOf(word) === lettersOf(other) ? 1 : edits;
}

function plain(word: string): string {
  return folded(word.slice(0, LONGEST_QUOTE)).replace(/[-_']/g, '');
}

/** The known word that was probably meant, if any is near. */
export function nearest(typed: string, known: readonly string[]): string | undefined {
  const word = plain(typed);
  const gap = (other: string): number => {
    const slips = slipsBetween(word, other);
    if (slips <= Math.floor(Math.max(word.length, other.length) / 3)) return slips;
    // One word inside the other: "penalty" and "farklePenalty".
    const inside = Math.min(word.length, other.length) > 3 && (other.includes(word) || word.includes(other));
    return inside ? 2.5 : Infinity;
  };
  const near = known.filter((other) => gap(plain(other)) < Infinity);
  return near.toSorted((a, b) => gap(plain(a)) - gap(plain(b)))[0];
}

/** Each field of a format with the names that it goes by, the outer fields first. */
function namedFields(root: Shape): { field: string; names: string[] }[] {
  const fields: { path: FieldPath; shape: Shape }[] = [{ path: [], shape: root }];
  for (const { path, shape } of fields) {
    for (const [key, inner] of keysOf(shape)) fields.push({ path: [...path, key], shape: inner });
  }
  return fields.slice(1).map(({ path, shape: { title = '' } }) => {
    const field = fieldName(path);
    return { field, names: [String(path.at(-1)), title, ...(root.otherNames?.[field] ?? [])].map(plain) };
  });
}

/** For a key that was put in the wrong section, or called what players call it. */
function fieldCalled(typed: string, root: Shape, slips: number): string | undefined {
  const word = plain(typed);
  if (word.length < 3 + 3 * slips) return undefined;
  return namedFields(root).find(({ names }) => names.some((name) => slipsBetween(word, name) <= slips))?.field;
}

export function unknownKey(typed: string, path: FieldPath, parent: Shape, root: Shape): string {
  const section = path.length > 0 ? ` of ${fieldName(path)}` : '';
  if (keysOf(parent).has(typed)) return `${quoted(typed)} does not go with the other keys${section}. Remove it.`;
  const start = `${quoted(typed)} is not a known key${section}.`;
  const known = [...keysOf(parent).keys()].filter((key) => !key.startsWith('$'));
  const choice = `${start} Use ${anyOf(known.map(quoted))}.`;
  if (known.every((key) => /^\d+$/.test(key))) return choice;
  const near = nearest(typed, known);
  const field = fieldCalled(typed, root, 0) ?? (near ? undefined : fieldCalled(typed, root, 1));
  if (field && !(near && field === fieldName([...path, near]))) return `${start} Did you mean ${field}?`;
  return near ? `${start} Did you mean ${quoted(near)}?` : choice;
}
