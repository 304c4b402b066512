import type { MatchEvent } from '../../../shared/model/match';
import { nameKey } from '../../../shared/text/names';
import { MAX_TURN_POINTS } from '../../../shared/model/scorer';
import { formatPoints } from '../../../shared/text/words';
import { apply } from '../../game/match/apply';
import type { Moment, Replay } from '../../game/match/replay';
import { whyImpossible } from '../../game/realDice/possible';
import { headlineOf, nameAt, namesAt } from '../../game/realDice/words';
import { minimumOfTurn } from '../../game/match/needs';
import { penaltyOfFarkle } from '../../game/match/endTurn';
import { seatAt, seatToPlay, type MatchState } from '../../game/match/state';
import { readCell, type Cell } from './cells';
import { refusal, type Row } from './grid';

interface Square {
  row: Row;
  seat: number;
  cell: Cell;
}

const LONGEST_QUOTE = 40;

/** Plays the rows cell by cell. With `running`, a cell holds the score after its turn. */
export function playRows(
  start: MatchState,
  rows: readonly Row[],
  running: boolean,
): { played: Replay; warnings: string[] } {
  const moments: Moment[] = [];
  const warnings: string[] = [];
  let state = start;

  for (const square of squaresOf(start, rows)) {
    const { row, seat, cell } = square;
    const theirTurn = state.stage !== 'over' && state.turn.seat === seat;
    if (cell.type === 'empty' && !theirTurn) continue;
    const refuse = (problem: string): Error => refusal(row, nameAt(state, seat), problem);
    const text = quoted(row.cells[seat] ?? '');
    if (cell.type === 'unclear') throw refuse(`${text} ${cell.why}.`);
    if (cell.type === 'text') throw refuse(`${text} is neither points nor a Farkle (0, F, X, - or Farkle).`);
    if (state.stage === 'over') throw refuse(`${text} comes after the end of the match. ${headlineOf(state)}.`);
    if (cell.type !== 'left' && !theirTurn) throw refuse(`${text} is out of turn: ${whyNotPlaying(state, seat)}.`);

    let event: MatchEvent = { type: 'sit-out' };
    if (cell.type === 'left') event = { type: 'resign', seat };
    else if (cell.type === 'farkle') event = { type: 'total', points: 0 };
    else if (cell.type === 'number') {
      const points = (running ? pointsFromTotal : pointsOfTurn)(state, cell.value);
      if (typeof points === 'string') throw refuse(points);
      if (points > MAX_TURN_POINTS) throw refuse(`${text} is more than a turn may score.`);
      const doubt = whyImpossible(state, points) ?? (running ? doubtOfZero(state, cell.value) : null);
      if (doubt) warnings.push(refuse(doubt).message);
      event = { type: 'total', points };
    }
    const next = apply(state, event);
    if (!next.ok) throw refuse(next.error.message);
    moments.push({ event, before: state, after: next.value });
    state = next.value;
  }
  return { played: { start, moments, state }, warnings };
}

/** The cells in playing order, up to the last one that is filled. */
function squaresOf(start: MatchState, rows: readonly Row[]): Square[] {
  const squares: Square[] = [];
  const names = start.seats.map(({ setup }) => nameKey(setup.name));
  for (const row of rows) {
    row.cells.forEach((text, seat) => {
      const cell = readCell(text);
      if (cell.type !== 'left' || cell.before === undefined) return void squares.push({ row, seat, cell });
      const other = names.indexOf(nameKey(cell.before));
      const at = squares.findLastIndex((square) => square.seat === other);
      if (at < 0) throw refusal(row, nameAt(start, seat), `${quoted(text)} names no earlier turn.`);
      squares.splice(at, 0, { row, seat, cell });
    });
  }
  return squares.slice(0, squares.findLastIndex(({ cell }) => cell.type !== 'empty') + 1);
}

function whyNotPlaying(state: MatchState, seat: number): string {
  if (seatAt(state, seat).resigned) return 'this player has left';
  if (!state.contenders.includes(seat)) return `only ${namesAt(state, state.contenders)} are in the play-off`;
  return `${nameAt(state, state.turn.seat)} throws next`;
}

/** The points, or why the cell is wrong. A penalty may be written in, as long as it is the one that the rules give. */
function pointsOfTurn(state: MatchState, written: number): number | string {
  if (written >= 0) return written;
  const penalty = penaltyOfFarkle(state);
  if (penalty > 0 && [penalty, state.profile.turn.farklePenalty?.points].includes(-written)) return 0;
  return `${formatPoints(written)} is no penalty that the rules give here. Write the turn as a Farkle.`;
}

function pointsFromTotal(state: MatchState, total: number): number | string {
  const { score } = seatToPlay(state);
  const afterFarkle = score - penaltyOfFarkle(state);
  if (total > score && total !== 0) return total - score;
  if (total === 0 || total === afterFarkle) return 0;
  const farkle = afterFarkle < score ? `, and a Farkle would leave ${formatPoints(afterFarkle)}` : '';
  return `the total ${formatPoints(total)} does not add up: it was ${formatPoints(score)} before this turn${farkle}.`;
}

function doubtOfZero(state: MatchState, total: number): string | null {
  const owed = -seatToPlay(state).score;
  if (total !== 0 || owed <= 0 || owed < minimumOfTurn(state)) return null;
  return `0 was read as a Farkle, and not as ${formatPoints(owed)} banked to get back to 0.`;
}

export function quoted(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
}
