import { folded } from '../../../shared/model/reading';
import { Refusal } from '../../../shared/model/result';

/** One entry of a list of dice, in the words of its file. Without weights it names a die of the catalogue. */
export interface Listing {
  /** Such as "line 3". */
  place: string;
  name?: string;
  /** For faces 1 to 6. */
  weights?: string[];
  /** A chance that is given for the Devil's Head, apart from the faces. */
  headWeight?: string;
  /** The face that the Head replaces, a yes or a no, or else its chance. */
  head?: string;
  colour?: string;
  count?: string;
}

export interface Listings {
  listings: Listing[];
  warnings: string[];
}

export function badListing({ place, name }: Listing, problem: string): Refusal {
  return new Refusal('bad-dice', `${place}${name ? ` ("${name.slice(0, 80)}")` : ''}: ${problem}`);
}

/** What keys and headings are called, without spaces, marks or letter case. */
const FIELDS = {
  name: /^(?:(?:die|dice|item|display|ingamedie|english)?name(?:en)?|die|dice|label|title|würfel|nom)$/,
  count:
    /^(?:(?:num(?:ber)?|no|count|quantity|amount)(?:of)?(?:dice|owned)?|qty|owned?|have|copies|n|howmany|inventory|stock|anzahl|menge|quantité)$/,
  weights:
    /^(?:(?:side|face)?(?:weights|probabilities|probs|chances|odds|percent(?:age)?s)|probability|distribution|sides|faces|p)$/,
  head: /^(?:is|has)?(?:head|devils?(?:head)?|wild(?:card)?|joker|d)(?:face|side|die)?(?:prob(?:ability)?|chance|weight)?$/,
  colour: /^colou?r$/,
};

export type Field = keyof typeof FIELDS;

const NUMBER_WORDS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six'];

export function fieldOf(key: string): Field | undefined {
  const plain = folded(key).replace(/[^\p{L}\d]/gu, '');
  return (Object.keys(FIELDS) as Field[]).find((field) => FIELDS[field].test(plain));
}

/** The face in `3`, `P3`, `Prob of 3`, `Threes` or `⚂`. 0 is the Head. */
export function faceOf(key: string): number | undefined {
  const figure = figureIn(key);
  if (figure !== null) return Number.isInteger(figure) && figure <= 6 ? figure : undefined;
  const text = key
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[⚀-⚅]/, (pips) => String(pips.charCodeAt(0) - 0x267f));
  const digit = /^\D*([0-6])(?:\D*|\D+\d)$/.exec(text)?.[1];
  const word = NUMBER_WORDS.findIndex((name) => new RegExp(`(?<![a-z])${name}(e?s)?(?![a-z])`).test(text));
  return digit ? Number(digit) : word >= 0 ? word : undefined;
}

/** `3`, `0.5`, `0,5`, `1/6` or `16.7%`, which is 16.7. Null if it is none of them. */
export function figureIn(text: string): number | null {
  const plain = text.replace('½', '1/2').normalize('NFKC').replace(/[\s%]/g, '').replace(',', '.');
  const [, above, below = '1'] = /^=?((?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)(?:[/⁄](\d+))?$/i.exec(plain) ?? [];
  const figure = Number(above) / Number(below);
  return Number.isFinite(figure) ? figure : null;
}

/** "2 x Lucky die", "Lucky die ×2", "Lucky die: 2" or just the name. */
export function namedListing(text: string, place: string): Listing {
  const item = text
    .replace(/^\s*(?:[-*•]|\d+[.)])\s+/, '')
    .replaceAll('"', '')
    .trim();
  const first = /^(\d+) ?[x×*]?[\s,;:]+(.+)$|^(\d+)[x×](.+)$/i.exec(item);
  const last = /^(.+?)(?:[\s,;:=(–-]+[x×*]? ?|×)(\d+) ?[x×)]?$/i.exec(item);
  if (first) return { place, count: first[1] ?? first[3], name: (first[2] ?? first[4])?.trim() };
  return last ? { place, name: last[1], count: last[2] } : { place, name: item };
}
