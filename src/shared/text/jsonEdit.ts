import { type Node, parseTree, visit } from 'jsonc-parser';
import { plainJson } from './jsonText';
import { type FieldPath, folded } from '../model/reading';

// jsonc-parser's own `modify` drops or moves the comments next to a change, and matches keys letter for letter.

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  return `{ ${Object.entries(value)
    .map(([key, inner]) => `${JSON.stringify(key)}: ${inline(inner)}`)
    .join(', ')} }`;
}

function splice(text: string, from: number, to: number, insert: string): string {
  return text.slice(0, from) + insert + text.slice(to);
}

function endOf(node: Node): number {
  return node.offset + node.length;
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1))?.[0] ?? '';
}

/** The comments inside a value that is about to go, ready to stand in front of what replaces it. */
function commentsIn(text: string, node: Node): string {
  const part = text.slice(node.offset, endOf(node));
  let kept = '';
  visit(plainJson(part), {
    onComment: (offset, length) => {
      const comment = part.slice(offset, offset + length);
      kept += comment + (comment.startsWith('//') ? `\n${indentAt(text, node.offset)}` : ' ');
    },
  });
  return kept;
}

function commaAfter(text: string, node: Node): number | null {
  const gap = /^(?:\s|\/\/.*(?!.)|\/\*(?:[^*]|\*(?!\/))*\*\/)*/.exec(plainJson(text).slice(endOf(node)))?.[0] ?? '';
  const place = endOf(node) + gap.length;
  return text[place] === ',' ? place : null;
}

/** Adds an entry at the end of an object or a list, after any comment on the last one. */
function append(text: string, parent: Node, entry: string): string {
  const close = endOf(parent) - 1;
  const place = text.slice(0, close).trimEnd().length;
  const last = parent.children?.at(-1);
  const outer = indentAt(text, parent.offset);
  const broken = /[\r\n\u0085\u2028\u2029]/.test(text.slice(place, close));
  const ownLine = last && text.slice(parent.offset, last.offset).includes('\n');
  const indent = ownLine ? indentAt(text, last.offset) : `${outer}  `;
  const added =
    broken || parent.type === 'array'
      ? splice(text, place, close, `\n${indent}${entry}\n${outer}`)
      : splice(text, place, close, ` ${entry} `);
  return last && commaAfter(text, last) === null ? splice(added, endOf(last), endOf(last), ',') : added;
}

function remove(text: string, node: Node): string {
  const siblings = node.parent?.children ?? [];
  const before = siblings[siblings.indexOf(node) - 1];
  const after = commaAfter(text, node);
  const comma = after ?? (before ? commaAfter(text, before) : null);
  const comments = commentsIn(text, node);
  const lead = text.slice(0, node.offset);
  const rest = (after === null ? text : splice(text, after, after + 1, '')).slice(endOf(node));
  const emptied = !comments && /^[ \t]*\r?\n/.test(rest);
  const gap = emptied ? /\r?\n[ \t]*$/ : !comments && rest.startsWith(' ') && /(?<=\S) $/;
  const joined = (gap ? lead.replace(gap, '') : lead) + comments + rest;
  return after === null && comma !== null ? splice(joined, comma, comma + 1, '') : joined;
}

export function childOf(node: Node, step: string | number): Node | undefined {
  if (typeof step === 'number') return node.type === 'array' ? node.children?.[step] : undefined;
  const named = (property: Node): boolean => folded(String(property.children?.[0]?.value)) === folded(step);
  return node.type === 'object' ? node.children?.find(named)?.children?.[1] : undefined;
}

function nested(path: FieldPath, value: unknown): unknown {
  return path.reduceRight((inner, step) => (typeof step === 'number' ? [inner] : { [step]: inner }), value);
}

/**
 * Sets one value in JSON text, and leaves every comment and all other text as it was typed.
 * `undefined` removes a key or an entry of a list, and a place past the end of a list adds one.
 */
export function withField(text: string, path: FieldPath, value: unknown): string {
  let node = parseTree(plainJson(text), [], { allowTrailingComma: true });
  if (!node) return inline(nested(path, value));
  for (const [depth, step] of path.entries()) {
    const child: Node | undefined = childOf(node, step);
    if (child) {
      node = child;
      continue;
    }
    if (value === undefined) return text;
    const entry = inline(nested(path.slice(depth + 1), value));
    if (node.type === 'array' && typeof step === 'number') return append(text, node, entry);
    if (node.type === 'object') return append(text, node, `${JSON.stringify(step)}: ${entry}`);
    return withField(text, path.slice(0, depth), nested(path.slice(depth), value));
  }
  if (value === undefined) return remove(text, node.parent?.type === 'property' ? node.parent : node);
  return splice(text, node.offset, endOf(node), commentsIn(text, node) + inline(value));
}
