import type { Problem } from './result';

/** The keys and list places that lead to a value. */
export type FieldPath = readonly (string | number)[];

/** Something wrong with one field of a value. `message` names the field and says what would be right. */
export interface FieldProblem extends Problem {
  path: FieldPath;
}

/** Something wrong at one place in a text. `from` and `to` are offsets into it, and `line` counts from 1. */
export interface TextProblem extends FieldProblem {
  line: number;
  from: number;
  to: number;
}

/** A refused file. `message` gives the file, the line and the first of the problems. */
export interface FileProblem extends Problem {
  problems: TextProblem[];
}

/** The part of JSON Schema that our schemas use. */
export interface Shape {
  type?: string;
  title?: string;
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  anyOf?: Shape[];
  oneOf?: Shape[];
  properties?: Record<string, Shape>;
  required?: string[];
  additionalProperties?: Shape | boolean;
  items?: Shape;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  /** Ours, at the top level only: what else people call each field. */
  otherNames?: Record<string, readonly string[]>;
}

/** A key or a word without its letter case and stray spaces, for comparing what people type. */
export function folded(word: string): string {
  return word
    .normalize('NFKC')
    .replace(/[\s\u200b]/g, '')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .toLowerCase();
}

/** The shapes that a value may take: the shape itself, or each side of a union. */
export function optionsOf(shape: Shape): Shape[] {
  return (shape.anyOf ?? shape.oneOf)?.flatMap(optionsOf) ?? [shape];
}

/** The keys that an object of this shape may have, across the sides of a union. */
export function keysOf(shape: Shape): Map<string, Shape> {
  const keys = new Map<string, Shape>();
  for (const [key, inner] of optionsOf(shape).flatMap((option) => Object.entries(option.properties ?? {}))) {
    const other = keys.get(key);
    keys.set(key, other ? { anyOf: [other, inner] } : inner);
  }
  return keys;
}

/** The fixed values that this shape allows. */
export function wordsOf(shape: Shape): unknown[] {
  return optionsOf(shape).flatMap((option) => option.enum ?? ('const' in option ? [option.const] : []));
}

export function knownKey(shape: Shape, typed: string): string | undefined {
  const wanted = folded(typed);
  return [...keysOf(shape).keys()].find((key) => folded(key) === wanted);
}

/** The shape of the value at a path, however its keys are spelled. It is empty where the path is not known. */
export function shapeAt(root: Shape, path: FieldPath): Shape {
  return path.reduce<Shape>((shape, step) => {
    if (typeof step === 'number') return optionsOf(shape).find((option) => option.items)?.items ?? {};
    const rest = typeof shape.additionalProperties === 'object' ? shape.additionalProperties : {};
    return keysOf(shape).get(knownKey(shape, step) ?? step) ?? rest;
  }, root);
}

/** "scoring.custom[0].dice" */
export function fieldName(path: FieldPath): string {
  return path.map((step, index) => (typeof step === 'number' ? `[${step}]` : index ? `.${step}` : step)).join('');
}

export function valueAt(root: unknown, path: FieldPath): unknown {
  return path.reduce<unknown>(
    (value, step) => (typeof value === 'object' && value !== null ? Reflect.get(value, step) : undefined),
    root,
  );
}

/** A copy with one value set. `undefined` removes it. */
export function withValue<Root extends object>(root: Root, path: FieldPath, value: unknown): Root {
  const copy = JSON.parse(JSON.stringify(root)) as Root;
  const parent = path
    .slice(0, -1)
    .reduce((outer, step) => (outer[step] ??= {}) as Record<string, unknown>, copy as Record<string, unknown>);
  const key = path.at(-1) ?? '';
  if (value !== undefined) parent[key] = value;
  else if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else Reflect.deleteProperty(parent, key);
  return copy;
}
