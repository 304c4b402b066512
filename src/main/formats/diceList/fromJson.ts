import { distance } from 'fastest-levenshtein';
import type { Node } from 'jsonc-parser';
import { PIPS } from '../../../shared/model/dice';
import { listed } from '../../../shared/text/words';
import {
  badListing,
  faceOf,
  fieldOf,
  figureIn,
  namedListing,
  type Field,
  type Listing,
  type Listings,
} from './listing';

const OWN_KEYS = ['name', 'weights', 'head', 'colour', 'count', 'quantity'];
const KEYS_NAMED = 6;

function entriesOf(node: Node): [string, Node][] {
  return (node.children ?? []).flatMap(({ children: [key, value] = [] }) =>
    key && value ? [[String(key.value), value]] : [],
  );
}

const textOf = (node: Node | undefined): string | undefined =>
  node?.value === undefined || node.value === null ? undefined : String(node.value as string).trim();
const isFigure = (node: Node): boolean => figureIn(textOf(node) ?? '') !== null;
const isFigures = (node: Node): boolean =>
  node.type === 'array' && Boolean(node.children?.length) && (node.children ?? []).every(isFigure);

/** Finds the dice in JSON of any likely shape: a list or an object, of names, counts, weights or whole dice. */
export function listingsInJson(tree: Node, text: string): Listings {
  const ignored = new Set<string>();
  let [offset, line] = [0, 1];
  // Nodes come in the order of the text.
  const placeOf = (node: Node): string => {
    line += text.slice(offset, node.offset).split(/\r\n|[\r\n]/).length - 1;
    offset = node.offset;
    return `line ${line}`;
  };

  function dieOf(node: Node, key: string | undefined): Listing {
    const fields = new Map<Field | undefined, Node>();
    const entries = entriesOf(node);
    const listing: Listing = { place: placeOf(node) };
    const byFace = weightsByFace(entries);
    for (const [own, value] of entries) {
      const field = fieldOf(own);
      if (field === 'head' && Number(value.value) > PIPS.length)
        throw badListing(listing, `"${own}" must be a face, 1 to 6.`);
      if (field && !fields.has(field) && (field !== 'weights' || value.children)) fields.set(field, value);
      else if (OWN_KEYS.some((known) => own.length > 3 && distance(own.toLowerCase(), known) <= 1))
        throw badListing(listing, `"${own}" is not understood.`);
      else if (!/^id$/i.test(own) && !(byFace && faceOf(own) !== undefined)) ignored.add(`"${own}"`);
    }
    const weights = fields.get('weights');
    const id = textOf(entries.find(([own]) => /^id$/i.test(own))?.[1]);
    return {
      ...listing,
      ...(weights ? weightsIn(weights) : byFace),
      name: textOf(fields.get('name')) ?? key ?? id,
      head: fields.has('head') ? (textOf(fields.get('head')?.children?.[0] ?? fields.get('head')) ?? '') : undefined,
      colour: textOf(fields.get('colour')),
      count: textOf(fields.get('count')),
    };
  }

  function find(node: Node, key?: string): Listing[] {
    const entries = node.type === 'object' ? entriesOf(node) : [];
    if (isFigures(node)) return [{ place: placeOf(node), name: key, ...weightsIn(node) }];
    if (node.type === 'array') return (node.children ?? []).flatMap((child) => find(child));
    if (node.type === 'object') {
      const inner = entries.find(
        ([own, value]) => /^(owned|inventory|dice)$/i.test(own) && value.children && !isFigures(value),
      );
      if (inner) return find(inner[1]);
      if (isDie(entries, key)) return [dieOf(node, key)];
      // Beside lists, a plain value only describes them.
      const lists = entries.filter(([, value]) => value.children && !isProse(value));
      const isWrapper = lists.some(([, value]) => value.type === 'array' && !isFigures(value));
      return (isWrapper ? lists : entries).flatMap(([own, value]) => find(value, own));
    }
    const value = textOf(node) ?? '0';
    return [
      key === undefined
        ? namedListing(value, placeOf(node))
        : isFigure(node) || node.type !== 'string'
          ? { place: placeOf(node), name: key, count: value }
          : { place: placeOf(node), name: value },
    ];
  }

  const listings = find(tree);
  const keys = [...ignored].slice(0, KEYS_NAMED);
  return { listings, warnings: keys.length > 0 ? [`What stands under ${listed(keys)} was not used.`] : [] };
}

/** Credits and caveats. */
function isProse({ type, children = [] }: Node): boolean {
  const values = type === 'object' ? children.map((entry) => entry.children?.[1]) : children;
  return values.length > 0 && values.every((value) => value?.type === 'string' && String(value.value).length > 40);
}

function isDie(entries: readonly [string, Node][], key: string | undefined): boolean {
  const has = (field: Field): boolean =>
    entries.some(([own, value]) => fieldOf(own) === field && (field === 'weights') === Boolean(value.children));
  return (
    has('weights') ||
    has('name') ||
    (has('count') && (key !== undefined || entries.some(([own]) => own === 'id'))) ||
    Boolean(weightsByFace(entries))
  );
}

function weightsByFace(entries: readonly [string, Node][]): Pick<Listing, 'weights' | 'headWeight'> | undefined {
  const faces = new Map(
    entries
      .filter(([, value]) => isFigure(value))
      .map(([own, value]) => [fieldOf(own) === 'head' ? 0 : faceOf(own), textOf(value)]),
  );
  if (PIPS.filter((pip) => faces.has(pip)).length < PIPS.length - 1) return undefined;
  return { weights: PIPS.map((pip) => faces.get(pip) ?? '0'), headWeight: faces.get(0) };
}

function weightsIn(node: Node): Pick<Listing, 'weights' | 'headWeight'> {
  if (node.type === 'object') return weightsByFace(entriesOf(node)) ?? { weights: [] };
  return { weights: (node.children ?? []).map((child) => textOf(child) ?? '') };
}
