import { ENCODINGS, type Encoding } from '../../../shared/model/sheet';
import { decodeText, utf16Order } from '../json/decodeText';

// A score sheet has a few names and no prose, which is too little for a detector that counts letters. So an encoding is
// judged by whether the letters that it gives belong to the alphabet of one language.

const WESTERN = ['àâæçéèêëîïôœùûü', 'äöüßéë', 'áéíóúñüç', 'áàâãçéêíóôõú', 'àèéìòù', 'æøåäöé', 'áðéíóúýþæö'];

/** In order of likelihood, with the alphabets that each was made for. */
const ALPHABETS: Partial<Record<Encoding, readonly string[]>> = {
  'windows-1252': WESTERN,
  'windows-1250': ['áčďéěíňóřšťúůýžäôľĺŕ', 'ąćęłńóśźż', 'áéíóöőúüű', 'čćđšž', 'ăâîşţ'],
  'windows-1251': ['абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґўјљњћђџ'],
  'windows-1254': ['çğıi̇öşü'],
  'windows-1257': ['ąčęėįšųūž', 'āčēģīķļņšūž'],
  macintosh: WESTERN,
  'windows-1253': ['αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ'],
};

const SAMPLE_BYTES = 32_768;
/** Punctuation that may stand in or beside a word of any language. */
const PUNCTUATION = /[\s’‘“”„«»–—…×°€·]/gu;

export interface Decoded {
  text: string;
  encoding: Encoding;
  /** Where the encoding is a guess that changes some letters. */
  warning?: string;
}

function decodeAs(encoding: Encoding, bytes: Uint8Array): string {
  // Streaming avoids a fast path in some versions of Node, which reads Windows-1252 as Latin-1.
  return new TextDecoder(encoding).decode(bytes, { stream: true });
}

function foreignWords(text: string): string[] {
  return [
    ...new Set(text.split(/[\0-@[-`{-\x7f\s]+/).filter((word) => /\P{ASCII}/u.test(word.replace(PUNCTUATION, '')))),
  ];
}

/** How much of the text no one language would write. */
function oddness(text: string, alphabets: readonly string[]): number {
  const words = foreignWords(text);
  const letters = [
    ...new Set(
      words
        .join('')
        .replace(PUNCTUATION, '')
        .toLowerCase()
        .replace(/\p{ASCII}/gu, ''),
    ),
  ];
  const outside = (alphabet: string): number => letters.filter((letter) => !alphabet.includes(letter)).length;
  const mixed = /[a-z][\p{sc=Cyrillic}\p{sc=Greek}]|[\p{sc=Cyrillic}\p{sc=Greek}][a-z]/iu;
  const misspelt = words.filter((word) => mixed.test(word) || /\p{Ll}\p{Lu}|^[^\P{sc=Latin}a-zA-Z]{3,}$/u.test(word));
  const quotesInWords = text.match(/[a-z][‘“”„«»×°€][a-z]|[a-z][‘„«](?![a-z])/gi) ?? [];
  // Names from two countries are less odd than a letter that no country has.
  return (
    Math.min(...alphabets.map(outside)) + outside(alphabets.join('')) + 2 * (misspelt.length + quotesInWords.length)
  );
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes) !== undefined;
  } catch {
    return false;
  }
}

/** The text of a file. One that is not Unicode does not say its encoding, so without `chosen` that is guessed. */
export function decodeTable(bytes: Uint8Array, chosen?: Encoding): Decoded {
  const unicode = utf16Order(bytes) ? 'utf-16le' : isUtf8(bytes) ? 'utf-8' : null;
  if (unicode && (chosen ?? unicode) === unicode) return { text: decodeText(bytes), encoding: unicode };
  const body = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? bytes.subarray(3) : bytes;
  if (chosen) return { text: decodeAs(chosen, body), encoding: chosen };

  const guesses = (Object.keys(ALPHABETS) as Encoding[]).map((encoding) => {
    const sample = decodeAs(encoding, body.subarray(0, SAMPLE_BYTES));
    return { encoding, sample, oddness: oddness(sample, ALPHABETS[encoding] ?? []) };
  });
  const best = guesses.reduce((one, other) => (other.oddness < one.oddness ? other : one));
  const { encoding, sample } = best;
  const text = decodeAs(encoding, body);
  const rivalled = guesses.slice(0, 3).some((other) => other.oddness <= best.oddness && other.sample !== sample);
  const examples = foreignWords(sample).slice(0, 3);
  if (examples.length === 0 || (encoding === 'windows-1252' && best.oddness === 0 && !rivalled))
    return { text, encoding };
  const warning = `The file does not say its encoding, and was read as ${ENCODINGS[encoding]}. If "${examples.join('", "')}" looks wrong, choose another encoding.`;
  return { text, encoding, warning };
}
