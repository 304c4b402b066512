import { counted, formatPoints, listed } from '../../shared/text/words';
import { wholeNumber } from './options';

export interface TypedScores {
  scores: number[];
  /** Says how the commas were read, where they might also group thousands. */
  warning: string | null;
}

const parseScore = wholeNumber(-1e9, 1e9);
/** Nobody writes a score as 000 or 050. */
const ONLY_A_GROUP = /^0\d\d$/;

/** A parser for an option whose value is a list with commas. */
export function listOf(parse: (text: string) => number): (text: string) => number[] {
  return (text) => text.split(',').map(parse);
}

/** Commas part the scores, unless the list makes sense only if some of them group thousands. */
export function parseScores(text: string): TypedScores {
  const pieces = text.split(',');
  const grouped = withThousandsJoined(pieces);
  if (grouped.length === pieces.length) return { scores: pieces.map(parseScore), warning: null };
  const scores = (pieces.some((piece) => ONLY_A_GROUP.test(piece)) ? grouped : pieces).map(parseScore);
  const read = `${counted(scores.length, 'player')}, on ${listed(scores.map(formatPoints))}`;
  return { scores, warning: `--scores is read as ${read}. Write thousands with no comma, as in 1500,2000.` };
}

function withThousandsJoined(pieces: readonly string[]): string[] {
  const joined: string[] = [];
  for (const piece of pieces) {
    const before = joined.at(-1) ?? '';
    // 50 is a likelier score than a count of thousands.
    const thousands = /^\s*-?[1-9]\d?$/.test(before) && Number(before) % 50 !== 0 && /^\d{3}$/.test(piece);
    joined.push(thousands || (before && ONLY_A_GROUP.test(piece)) ? `${joined.pop()}${piece}` : piece);
  }
  return joined;
}
