import type { Node } from 'jsonc-parser';
import {
  type FieldPath,
  folded,
  knownKey,
  optionsOf,
  type Shape,
  shapeAt,
  wordsOf,
} from '../../../shared/model/reading';
import type { PlacedProblem } from './syntax';
import { subject } from './wording';

const NUMBER = /^[-+]?(?:\d+|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?:[\s'’]\d{3})+)(?:\.\d+)?$/;
/** Ten in some countries, and ten thousand in others. */
const AMBIGUOUS = /^[-+]?[1-9]\d{0,2}\.\d{3}$/;

function accepts(shape: Shape, ...types: string[]): boolean {
  return optionsOf(shape).some((option) => types.includes(option.type ?? ''));
}

function tidyString(text: string, shape: Shape): unknown {
  const words = [...wordsOf(shape)];
  if (optionsOf(shape).some((option) => option.type === 'string' && wordsOf(option).length === 0)) return text;
  if (accepts(shape, 'boolean')) words.push(true, false);
  if (accepts(shape, 'null')) words.push(null);
  const word = words.find((known) => folded(String(known)) === folded(text));
  if (word !== undefined) return word;
  const digits = text.trim().replace(/^[\u2013\u2212]/, '-');
  return accepts(shape, 'integer', 'number') && NUMBER.test(digits) ? Number(digits.replace(/[,\s'’]/g, '')) + 0 : text;
}

/** Turns a tree into the value that the clean file would give. What it cannot read is left for the schema to refuse. */
export function tidy(text: string, tree: Node, root: Shape): { value: unknown; problems: PlacedProblem[] } {
  const problems: PlacedProblem[] = [];
  const refuse = (code: string, node: Node, path: FieldPath, reason: string): void => {
    const message = `${subject(path)} ${reason}`;
    problems.push({ code, path, message, from: node.offset, to: node.offset + node.length });
  };

  function readObject(node: Node, shape: Shape, path: FieldPath): unknown {
    const entries = new Map<string, unknown>();
    for (const property of node.children ?? []) {
      const [keyNode, valueNode] = property.children ?? [];
      if (!keyNode || !valueNode) continue;
      const key = knownKey(shape, String(keyNode.value)) ?? String(keyNode.value);
      if (entries.has(key)) refuse('repeated-key', keyNode, [...path, key], 'is given twice. Keep only one of them.');
      else if (key === '__proto__') refuse('unknown-key', keyNode, [...path, key], 'is not a known key. Remove it.');
      else entries.set(key, read(valueNode, shapeAt(shape, [key]), [...path, key]));
    }
    return Object.fromEntries(entries);
  }

  function read(node: Node, shape: Shape, path: FieldPath): unknown {
    if (node.type === 'object') return readObject(node, shape, path);
    if (node.type === 'array') {
      const item = shapeAt(shape, [0]);
      return (node.children ?? []).map((child, index) => read(child, item, [...path, index]));
    }
    const typed =
      node.type === 'string' ? String(node.value).trim() : text.slice(node.offset, node.offset + node.length);
    if (accepts(shape, 'integer') && AMBIGUOUS.test(typed)) {
      const whole = typed.replace('.', '');
      refuse(
        'ambiguous',
        node,
        path,
        `is ${typed}, which could mean ${Number(typed)} or ${whole}. Leave out the point.`,
      );
    }
    if (node.type === 'string') return tidyString(String(node.value), shape);
    // Adding 0 turns -0 into 0.
    return node.type === 'number' ? Number(node.value) + 0 : node.value;
  }

  return { value: read(tree, root, []), problems };
}
