import { getLocation } from 'jsonc-parser';
import { type FieldPath, keysOf, optionsOf, type Shape, shapeAt, wordsOf } from '../../../../shared/model/reading';
import { choiceOf } from '../../../../shared/text/ruleWords';

export interface Suggestion {
  label: string;
  /** What is inserted. */
  apply: string;
  detail?: string;
  info?: string;
}

function skeletonOf(shape: Shape): string {
  if (shape.type !== 'object')
    return JSON.stringify(
      shape.default ?? (shape.type === 'array' ? [] : (wordsOf(shape)[0] ?? Math.max(0, shape.minimum ?? 0))),
    );
  const fields = (shape.required ?? []).map((key) => `"${key}": ${skeletonOf(shapeAt(shape, [key]))}`);
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
}

function valuesOf(shape: Shape, path: FieldPath): Suggestion[] {
  const words = shape.type === 'boolean' ? [true, false] : wordsOf(shape);
  const texts = optionsOf(shape).flatMap((option) => {
    if (option.type === 'null') return ['null'];
    return option.type === 'object' || option.type === 'array' ? [skeletonOf(option)] : [];
  });
  return [
    ...words.map((word) => {
      const choice = choiceOf(path, word);
      return { label: JSON.stringify(word), apply: JSON.stringify(word), detail: choice?.label, info: choice?.text };
    }),
    ...texts.map((text) => ({ label: text, apply: text })),
  ];
}

/** The keys or values that may stand at a place in a profile's text, and the stretch of text that one replaces. */
export function suggestionsAt(
  root: Shape,
  text: string,
  offset: number,
): { from: number; to: number; options: Suggestion[] } {
  const { path, isAtPropertyKey, previousNode: node } = getLocation(text, offset);
  const inString = node && text[node.offset] === '"' && offset > node.offset && offset <= node.offset + node.length;
  const from = inString
    ? node.offset
    : offset - (/\w*$/.exec(text.slice(Math.max(0, offset - 40), offset))?.[0].length ?? 0);
  const to = offset + ((inString ? /^[\w-]*"/ : /^\w*/).exec(text.slice(offset))?.[0].length ?? 0);
  if (!isAtPropertyKey) return { from, to, options: valuesOf(shapeAt(root, path), path) };
  const colon = /^\s*:/.test(text.slice(to)) ? '' : ': ';
  const options = [...keysOf(shapeAt(root, path.slice(0, -1)))].map(([key, { title, description }]) => ({
    label: `"${key}"`,
    apply: `"${key}"${colon}`,
    detail: title,
    info: description,
  }));
  return { from, to, options };
}

/** The help for the key or value at a place. */
export function helpAt(root: Shape, text: string, offset: number): string | undefined {
  const { path, previousNode: node } = getLocation(text, offset);
  return node && offset <= node.offset + node.length ? shapeAt(root, path).description : undefined;
}
