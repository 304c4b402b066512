import { formatPoints } from '../../../shared/text/words';
import { turnsOf, type Replay } from '../../game/match/replay';
import { nameAt } from '../../game/realDice/words';
import { readCell } from './cells';
import { filled, refusal, type Row } from './grid';
import type { SheetRow } from './layout';
import { quoted } from './play';

/** One player's cell of a last row, beside what their turns came to. */
interface Sum {
  name: string;
  text: string;
  written: number | null;
  score: number;
  /** The cells added up, as a spreadsheet's SUM gives it: with no penalties and no head start. */
  banked: number;
  banks: number[];
}

function sumsOf(played: Replay, { cells }: Row): Sum[] {
  const turns = turnsOf(played);
  return played.state.seats.map(({ score }, seat) => {
    const text = cells[seat] ?? '';
    const cell = readCell(text);
    const banks = turns.flatMap((turn) => (turn.seat === seat && turn.points > 0 ? turn.points : []));
    const written = cell.type === 'number' ? cell.value : cell.type === 'farkle' ? 0 : null;
    const banked = banks.reduce((sum, points) => sum + points, 0);
    return { name: nameAt(played.state, seat), text, written, score, banked, banks };
  });
}

function addsUp({ written, score, banked }: Sum): boolean {
  return written === score || written === banked;
}

/** Refuses a total that does not add up, and warns of one that forgets what the rules add or take. */
export function checkTotals(played: Replay, row: Row, cure: string = ''): string[] {
  return sumsOf(played, row).flatMap((sum) => {
    const { name, text, written, score } = sum;
    if (text === '' || written === score) return [];
    const figure = formatPoints(score);
    if (!addsUp(sum)) throw refusal(row, name, `the total ${quoted(text)} does not add up to ${figure}.${cure}`);
    return refusal(row, name, `with penalties and head starts, the score is ${figure}.`).message;
  });
}

const LABEL_IT = 'Number the rounds in a first column, and label a row of totals "Total".';

/** Whether a last row with no label is one of totals. `played` is the match without it. */
export function isTotalsRow(played: Replay, rows: readonly SheetRow[], running: boolean): boolean {
  const [earlier, previous, row] = [rows.at(-3), rows.at(-2), rows.at(-1)];
  if (!row || !previous) return false;
  const sums = sumsOf(played, row);
  if (sums.some(({ written, score }) => written === null && score !== 0)) return false;
  const right = sums.filter((sum) => sum.text === '' || (running ? sum.written === sum.score : addsUp(sum)));
  const allRight = right.length === sums.length;
  if (sums.every(({ written }) => !written) && played.state.stage !== 'over') return false;

  // A lone wrong figure after the end is more likely a turn too many, and is refused as one.
  if (played.state.stage === 'over') return right.length > 0 || sums.every(isNearly);
  if (row.numbered === false && rows.slice(0, -1).every(({ numbered }) => numbered)) {
    if (running ? allRight : sums.every(isNearly)) return true;
  }
  // A row of totals has a figure for everyone, and no Farkle.
  if (sums.some(({ text }) => !/\d|^-$/.test(text))) return false;
  const setApart = row.number - previous.number > previous.number - (earlier?.number ?? previous.number - 1);
  if (running) return allRight && (setApart || played.state.turn.seat !== 0 || filled(previous).length < sums.length);

  const telling = right.filter(({ banks }) => banks.length > 1);
  if (allRight && (setApart || telling.length > (sums.length > 1 ? 0 : 1) || telling.some(isLong))) return true;
  if (allRight) throw refusal(row, null, `this could be a round or the totals. ${LABEL_IT}`);
  const likely = telling.length > 1 || telling.some(isLong);
  if (likely && sums.every(isNearly)) checkTotals(played, row, ` If this row is a round: ${LABEL_IT}`);
  return false;
}

/** Three turns and more seldom add up to the next one by chance. */
function isLong({ banks }: Sum): boolean {
  return banks.length > 2;
}

/** Whether the figure is nearer to a total than to a turn. */
function isNearly(sum: Sum): boolean {
  const { written, score, banks } = sum;
  if (written === null || addsUp(sum)) return true;
  return banks.every((points) => written >= points) && Math.abs(written - score) <= Math.abs(score) / 2;
}
