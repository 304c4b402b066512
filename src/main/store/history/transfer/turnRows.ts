import { stringify } from 'csv-stringify/sync';
import type { TurnResult } from '../../../../shared/model/match';
import { seatAt, winnersOf } from '../../../game/match/state';
import type { SoundMatch } from '../soundness';

// prettier-ignore
const COLUMNS = [
  'Match', 'Started', 'Rules', 'Dice', 'Round', 'Seat', 'Player', 'Computer',
  'Outcome', 'Points', 'Lost', 'Penalty', 'Score', 'Throws', 'Result',
];

const OUTCOMES: Record<TurnResult['outcome'], string> = {
  bank: 'bank',
  farkle: 'Farkle',
  short: 'under the minimum',
  overshot: 'past the target',
  wins: 'instant win',
  out: 'put out',
  'sat-out': 'sat out',
};

/** A spreadsheet would run these as formulas. */
const FORMULA = /^[=+\-@\t\r＝＋－＠]/;

function csv(rows: (string | number)[][]): string {
  // The library's own escape would also turn a negative score into text.
  const cast = { string: (text: string): string => (FORMULA.test(text) ? `'${text}` : text) };
  // A spreadsheet that splits on semicolons must not find a formula after one.
  return stringify(rows, { record_delimiter: 'windows', cast, quoted_match: /[;\t\r\n]/ });
}

/** The byte-order mark tells a spreadsheet that it is UTF-8. */
export const CSV_HEADER = `\ufeff${csv([COLUMNS])}`;

/** By the local clock, in the form that spreadsheets read as a date. */
export function localTime(time: number): string {
  const shifted = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19).replace('T', ' ');
}

/** A line of CSV for each turn. */
export function turnRows({ match, played: { moments, state } }: SoundMatch): string {
  const about = [match.id, localTime(match.startedAt), state.profile.name, state.kind];
  const winners = winnersOf(state);
  const resultOf = (seat: number): string =>
    state.stage !== 'over' ? 'unfinished' : !winners.includes(seat) ? 'lost' : winners.length > 1 ? 'shared' : 'won';

  const rows: (string | number)[][] = [];
  let throws: string[] = [];
  for (const { event, before, after } of moments) {
    if (event.type === 'throw') throws.push(`[${event.faces.join(' ')}]`);
    if (after.ended) {
      const { seat, round, outcome, points, lost, penalty, score } = after.ended;
      const { name, opponent = '' } = seatAt(state, seat).setup;
      const turn = [OUTCOMES[outcome], points, lost, penalty, score, throws.join(' ')];
      rows.push([...about, round, seat + 1, name, opponent, ...turn, resultOf(seat)]);
    }
    // A resignation passes the dice without ending a turn.
    if (after.ended || after.turn.seat !== before.turn.seat) throws = [];
  }
  return csv(rows);
}
