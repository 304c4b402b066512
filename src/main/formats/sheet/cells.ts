/**
 * What a cell says. `remark` is whatever stands beside a turn, as in "1500 (straight)". What happened between two turns
 * may name the player whose latest turn it came `before`.
 */
export type Meaning =
  | { type: 'empty' }
  | { type: 'number'; value: number; remark?: string; before?: string }
  | { type: 'farkle'; penalty?: number; remark?: string }
  | { type: 'sat-out' }
  | { type: 'left' | 'joined'; before?: string }
  /** Digits that are not clearly one whole number. */
  | { type: 'unclear'; why: string }
  | { type: 'text' };

const FARKLE_WORDS = [
  'f{1,3}|x{1,3}|[×✗✘✕❌∅ø/\\\\]|-+|\\*+|o',
  'farkled?|farkel|fark|bust(?:ed)?|zilch(?:ed)?|zonk(?:ed)?|nil|nix|nada|none|nothing|nought|naught|zero|zip',
  'miss(?:ed)?|blank|scratch|squelch|greed|wimp(?:ed)?(?: ?out)?|fail(?:ed)?|lost|dud|crap(?:ped)? out|no score',
  'niete|nichts|null|macke|fehlwurf|rien|nul|raté|cero|nulla|niente|niks|nic|nula|pudło|ноль|болт|пусто',
].join('|');
const FARKLE = new RegExp(`^(?:${FARKLE_WORDS})[.!]*$`);
const WITH_PENALTY = new RegExp(
  `^(?:${FARKLE_WORDS}|0)[.!,:]* ?\\(?- ?(\\d[\\d,. ]*)\\)?$|^- ?(\\d[\\d,.]*) ?\\(?(?:${FARKLE_WORDS})\\)?$`,
);
const SAT_OUT = /^((sat |sits? )?out|skip(ped)?|pass(ed)?|absent|away|n\/a)$/;
const BETWEEN_TURNS = /^(left|joined|[-+−]?\d+) before (.+)$/i;
const GROUPED = /^([1-9]\d{0,2}(?:([,. '’])\d{3})(?:\2\d{3})*)(?:(?!\2)[.,]0+)?$/;
const PLAIN = /^(\d+)(?:[.,]0*)?$/;
const EXPONENT = /^\d(?:[.,]\d+)?e\+?\d\d?$/;
/** "450 (1500)", "450 / 1500", "450 = 1500", "450 hot dice" and "450!". */
const REMARKED =
  /^([^(/=→>]+?) ?(?:\((.+)\)|(?:[/=→]|->) ?(-?\d[\d,. ]*))$|^([\d,.]+)(?: (\p{L}[\p{L} !]{2,})|[*!✓✔]+)$/u;
const LONGEST_TURN = 200;

export function readCell(text: string): Meaning {
  if (text === '') return { type: 'empty' };
  if (text.length > LONGEST_TURN) return { type: 'text' };
  const [, what, before] = BETWEEN_TURNS.exec(text) ?? [];
  if (what) return { ...readPlain(what), before } as Meaning;
  const plain = readPlain(text);
  if (plain.type !== 'text' || looksLikeDate(text)) return plain;
  const [, first, bracketed, total, figure, words] = REMARKED.exec(text) ?? [];
  const turn = readPlain(first ?? figure ?? '');
  // "3 pairs" is a line of a scoring key, and 5/3 a date.
  if (turn.type === 'number' && bracketed === undefined && turn.value > 0 && turn.value <= 31) return plain;
  const remark = bracketed ?? total ?? words;
  return turn.type === 'number' || turn.type === 'farkle' ? { ...turn, ...(remark && { remark }) } : plain;
}

function readPlain(text: string): Meaning {
  const word = text
    .normalize('NFKC')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .toLowerCase();
  if (FARKLE.test(word)) return { type: 'farkle' };
  if (SAT_OUT.test(word)) return { type: 'sat-out' };
  if (word === 'left' || word === 'joined') return { type: word };
  const [, after, before] = WITH_PENALTY.exec(word) ?? [];
  const penalty = wholeNumber(after ?? before ?? '');
  if (penalty !== null) return { type: 'farkle', penalty };
  const parts = word
    .replace(/^=/, '')
    .split(/ ?\+ ?/)
    .map(wholeNumber);
  if (parts.every((part) => part !== null)) return { type: 'number', value: parts.reduce((sum, part) => sum + part) };

  const signed = /^([+-]?) ?(\d.*?)(?: ?(?:pts?\.?|points?))?$/.exec(word.replace(/^\((.*)\)$|^(\d.*)-$/, '-$1$2'));
  const [, sign, digits] = signed ?? [];
  if (digits === undefined) return { type: 'text' };
  const value = wholeNumber(digits);
  if (value !== null) return { type: 'number', value: sign === '-' ? 0 - value : value };
  if (/^\d+[.,]\d+$/.test(digits)) {
    return { type: 'unclear', why: 'is not a whole number. A spreadsheet may have shortened 1.500 to 1.5: write 1500' };
  }
  return /^[\d., ']+$/.test(digits) && !looksLikeDate(digits)
    ? { type: 'unclear', why: 'is not one whole number' }
    : { type: 'text' };
}

/** Points are whole, so a mark before three digits groups thousands, and one before only zeros is a decimal point. */
function wholeNumber(digits: string): number | null {
  const whole = GROUPED.exec(digits)?.[1] ?? PLAIN.exec(digits)?.[1];
  const thousands = /^\d+(\.\d{1,3})?k$/.test(digits) && Math.round(parseFloat(digits) * 1000);
  const value = whole
    ? Number(whole.replace(/\D/g, ''))
    : EXPONENT.test(digits)
      ? Number(digits.replace(',', '.'))
      : thousands;
  return value !== false && Number.isSafeInteger(value) ? value : null;
}

export function looksLikeDate(text: string): boolean {
  return /\d{1,4}([./-])\d{1,2}\1\d{1,4}|\d:\d\d/.test(text);
}

/** Whether the cell is a turn, or was meant for one, like `45o`. */
export function looksLikeTurn(text: string, { type }: Meaning = readCell(text)): boolean {
  return type === 'text' ? /^\d[\do]+[^\s.):s]?$/i.test(text) : type !== 'empty';
}
