import type { MatchEvent, MatchSetup } from '../../../shared/model/match';
import type { Profile } from '../../../shared/model/profile';
import { fail, ok, orRefuse, Refusal, type Result } from '../../../shared/model/result';
import { counted, formatPoints } from '../../../shared/text/words';
import type { Replay } from '../../game/match/replay';
import { turnScoresOf } from '../../game/realDice/possible';
import { startMatch, takeSeat } from '../../game/match/state';
import { readCell } from './cells';
import { readGrid, refusal, type Row } from './grid';
import { layoutOf, type Layout } from './layout';
import { playRows, quoted } from './play';
import { checkTotals, isTotalsRow } from './totals';

export interface SheetMatch {
  setup: MatchSetup;
  log: MatchEvent[];
  played: Replay;
  warnings: string[];
}

export interface SheetOptions {
  /** A cell holds the running total, and not the turn's points. */
  totals?: boolean;
  /** Refuses a sheet with more rows than this, before it is read to its end. */
  mostRows?: number;
}

const MOST_WARNINGS = 20;

/** Reads a score sheet, with a column for each player and a row for each round, as a match of real dice. */
export function readSheet(text: string, profile: Profile, options: SheetOptions = {}): Result<SheetMatch> {
  try {
    return ok(sheetOf(text, profile, options));
  } catch (error) {
    if (error instanceof Refusal) return fail(error.code, error.message);
    throw error;
  }
}

function sheetOf(text: string, profile: Profile, { totals: running = false, mostRows }: SheetOptions): SheetMatch {
  const scores = turnScoresOf(orRefuse(startMatch({ kind: 'real', profile, seats: [{ name: '' }] })));
  const layout = layoutOf(readGrid(text, mostRows), scores.has);
  refuseSpacedColumns(layout);
  const setup = setupOf(layout, profile);
  const start = orRefuse(startMatch(setup));
  const doubt = !running && onlyGrows(layout) ? ['Every column only grows. Are these running totals?'] : [];

  try {
    let { rounds, totals } = layout;
    const unlabelled = !totals && !rounds.at(-1)?.numbered;
    if (unlabelled && isTotalsRow(playRows(start, rounds.slice(0, -1), running).played, rounds, running)) {
      [rounds, totals] = [rounds.slice(0, -1), rounds.at(-1)];
    }
    const { played, warnings } = playRows(start, rounds, running);
    const all = [...doubt, ...layout.warnings, ...warnings, ...(totals ? checkTotals(played, totals) : [])];
    const others = all.length - MOST_WARNINGS;
    if (others > 1) all.splice(MOST_WARNINGS, others, `There are ${counted(others, 'more warning')}.`);
    return { setup, log: played.moments.map(({ event }) => event), played, warnings: all };
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(error.code, [error.message, ...doubt].join(' ')) : error;
  }
}

function setupOf({ names, headStarts: row }: Layout, profile: Profile): MatchSetup {
  const seats = names.map((name, seat) => {
    const text = row?.cells[seat] ?? '';
    const cell = readCell(text);
    if (!row || cell.type === 'empty' || cell.type === 'farkle') return { name };
    const setup = { name, headStart: cell.type === 'number' ? cell.value : NaN };
    if (takeSeat(profile, setup).ok) return setup;
    throw refusal(
      row,
      name,
      `the head start ${quoted(text)} must be from 0 to under ${formatPoints(profile.end.target)}.`,
    );
  });
  return { kind: 'real', profile, seats };
}

/** "Ann Ben" over "500 300" would pass for one player with 500,300. */
function refuseSpacedColumns({ names, rounds }: Layout): void {
  const [name = ''] = names;
  const row = rounds.find(({ cells: [cell = ''] }) => /^\S+ /.test(cell) && !/^\d\d? \d{3}$|^(left|sat) /i.test(cell));
  if (names.length === 1 && name.includes(' ') && row) {
    throw refusal(row, null, 'only spaces part the columns. Part them with commas, semicolons or tabs.');
  }
}

/** Over a few rounds, turns that never fall are running totals far more often than luck. */
function onlyGrows({ names, rounds }: Layout): boolean {
  let rises = 0;
  const grows = (seat: number): boolean =>
    figuresOf(rounds, seat).every((figure, index, figures) => {
      const before = figures[index - 1] ?? figure;
      if (figure > before) rises++;
      return figure >= before;
    });
  return names.every((_, seat) => grows(seat)) && rises >= 6;
}

function figuresOf(rows: readonly Row[], seat: number): number[] {
  return rows.flatMap(({ cells }) => {
    const cell = readCell(cells[seat] ?? '');
    return cell.type === 'number' && cell.value > 0 ? cell.value : [];
  });
}
