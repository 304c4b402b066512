import { getLocation, type Node, type ParseError, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { plainJson } from '../../../shared/text/jsonText';
import { type FieldProblem, fieldName } from '../../../shared/model/reading';
import { quoted } from './wording';

const MAX_DEPTH = 16;

/** A problem whose place in the text is known. */
export interface PlacedProblem extends FieldProblem {
  from: number;
  to: number;
}

const ADVICE: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidNumberFormat: 'this is not a number. Write it like 1500.',
  UnexpectedEndOfNumber: 'this number is not finished. Write it like 1500.',
  PropertyNameExpected: 'a key in double quotes should come here, such as "name".',
  ValueExpected: 'a value is missing here, or a comma is one too many.',
  ColonExpected: 'a colon (:) is missing after the key.',
  CommaExpected: 'a comma is missing before this.',
  CloseBraceExpected: 'a closing } is missing.',
  CloseBracketExpected: 'a closing ] is missing.',
  EndOfFileExpected: 'there is more text after the end. Remove it, or look for a bracket that closes too early.',
  UnexpectedEndOfComment: 'this comment is never closed with */.',
  UnexpectedEndOfString: 'this text has no closing " on its line. For a new line inside text, write \\n.',
  InvalidUnicode: '\\u must be followed by four hexadecimal digits.',
  InvalidEscapeCharacter: 'a backslash inside text must be doubled: \\\\.',
  InvalidCharacter: 'this text holds a tab or another control character. Use a space.',
};

function adviceFor({ error, offset, length }: ParseError, text: string): string {
  const token = text.slice(offset, offset + length);
  if (/\d,$/.test(text.slice(Math.max(0, offset - 2), offset)) && /^\d{3}/.test(text.slice(offset, offset + 3))) {
    return 'a number with a comma needs quotes. Write 10000 or "10,000".';
  }
  if (/^[“”„‘’']/.test(token)) return `${token.charAt(0)} is the wrong kind of quote. Use straight double quotes (").`;
  return (
    ADVICE[printParseErrorCode(error)] ?? `${quoted(token)} is not understood. Put keys and words in double quotes.`
  );
}

/** Found before the tree is built, since building it recurses. */
function tooDeep(text: string): PlacedProblem | null {
  let depth = 0;
  let place = -1;
  const open = (offset: number): void => {
    if (++depth <= MAX_DEPTH) return;
    place = offset;
    throw new RangeError('Too deep');
  };
  const close = (): void => void depth--;
  try {
    visit(text, { onObjectBegin: open, onArrayBegin: open, onObjectEnd: close, onArrayEnd: close });
    return null;
  } catch (error) {
    if (place < 0) throw error;
    const message = `Brackets are nested more than ${MAX_DEPTH} deep, which is the limit.`;
    return { code: 'too-deep', path: [], message, from: place, to: place + 1 };
  }
}

/** Parses JSON with comments and trailing commas. Only the first error is given, as the rest follow from it. */
export function parseSyntax(typed: string): { tree: Node } | { problem: PlacedProblem } {
  const text = plainJson(typed);
  const deep = tooDeep(text);
  if (deep) return { problem: deep };
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (error) {
    const path = getLocation(text, error.offset).path.filter((step) => step !== '');
    const field = fieldName(path).replace(/\p{Cc}/gu, '');
    const message = `Not valid JSON${field ? ` near ${field.slice(0, 80)}` : ''}: ${adviceFor(error, text)}`;
    return { problem: { code: 'syntax', path, message, from: error.offset, to: error.offset + error.length } };
  }
  if (tree) return { tree };
  return { problem: { code: 'empty', path: [], message: 'It is empty. It should hold JSON.', from: 0, to: 0 } };
}
