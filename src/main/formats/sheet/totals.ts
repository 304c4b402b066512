import type { Round } from './draft';
import { isFilled, numberIn, question, yOf, type Cell } from './grid';
import type { PlayedLines } from './play';

/** One player's cell of a last row, beside what their turns came to. */
interface Sum {
  cell: Cell;
  written: number | null;
  score: number;
  addsUp: boolean;
  banks: readonly number[];
}

const LABEL_IT = 'Number the rounds, and label the totals "Total".';

/** Whether a last row with no label or number is one of totals. `before` is the match without it. */
export function isTotalsRow(before: PlayedLines, rounds: readonly Round[], running: boolean): boolean {
  const [earlier, previous, row] = [rounds.at(-3), rounds.at(-2), rounds.at(-1)];
  if (!row || !previous) return false;
  const {
    ledger,
    played: { state },
  } = before;
  const sums = row.cells.map((cell, seat): Sum => {
    const written = cell.meaning.type === 'farkle' ? 0 : numberIn(cell);
    const score = state.seats[seat]?.score ?? 0;
    const addsUp = running ? written === score : ledger.addsUp(state, seat, written);
    return { cell, written, score, addsUp, banks: ledger.banksOf(seat) };
  });
  if (sums.some(({ written, score }) => written === null && score !== 0)) return false;
  const right = sums.filter(({ cell, addsUp }) => !cell.text || addsUp);
  const allRight = right.length === sums.length;
  if (sums.every(({ written }) => !written) && state.stage !== 'over') return false;

  // A lone wrong figure after the end is more likely a turn too many, and is refused as one.
  if (state.stage === 'over') return right.length > 0 || sums.every(isNearly);
  if (previous.number !== null && (running ? allRight : sums.every(isNearly))) return true;
  // A row of totals has a figure for everyone, and no Farkle.
  if (sums.some(({ cell }) => !/\d|^-$/.test(cell.text))) return false;
  const [y, yBefore] = [yOf(row.cells), yOf(previous.cells)];
  const setApart = y - yBefore > (earlier ? yBefore - yOf(earlier.cells) : 1);
  if (running) return allRight && (setApart || state.turn.seat !== 0 || !previous.cells.every(isFilled));

  const telling = right.filter(({ banks }) => banks.length > 1);
  const additions = telling.reduce((sum, { banks }) => sum + banks.length - 1, 0);
  if (
    allRight &&
    (setApart || additions > 1 || (additions > 0 && sums.length > 1 && right.every(({ written }) => written)))
  )
    return true;
  if (allRight) throw question(row.cells[0] as Cell, `this could be a round or the totals. ${LABEL_IT}`);
  if (additions > 1 && sums.every(isNearly)) {
    sums.forEach(({ cell }, seat) => ledger.check(state, seat, cell, ` If this is a round: ${LABEL_IT}`));
  }
  return false;
}

/** Whether the figure is nearer to a total than to a turn. */
function isNearly({ written, score, banks, addsUp }: Sum): boolean {
  if (written === null || addsUp) return true;
  return banks.every((points) => written >= points) && Math.abs(written - score) <= Math.abs(score) / 2;
}
