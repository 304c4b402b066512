import { Refusal } from '../../../shared/model/result';
import type { Block } from './blocks';
import { isTally } from './column';
import type { Columns } from './sortColumns';
import { emptyDraft, roundsOf, type Aside, type GameDraft, type GameLine, type SeatRow } from './draft';
import { blanked, isFilled, isWord, markOn, numberIn, question, refusal, yOf, type Cell, type Clues } from './grid';
import * as words from './headings';
import { isExact, PencilSums, type Fit } from './sums';

/** A row of a block, seen through its columns. */
interface Row {
  all: readonly Cell[];
  /** One for each player. */
  cells: Cell[];
  totals: (Cell | undefined)[];
  labels: Cell[];
  label: string;
  number: number | null;
  game: string;
  /** Empty rows above it. */
  gap: number;
}

const INTERLUDE = /^(?:adjust(?:ment|ed)?|bonus|correction|joined|left)(?:(?::| [-–]) (.+))?$/i;
const STRIKE = /^by the rules:/i;
/** So many additions hardly come out right by chance. */
const TELLING = 3;

function isKnownLabel({ text }: Cell): boolean {
  return words.isTotalsLabel(text) || words.seatRowOf(text) !== undefined || words.isGameLabel(text);
}

function rowsOf({ head, body }: Block, { counter, game, labels, players }: Columns): Row[] {
  const lastNamed = head.at(-1)?.findLastIndex(isFilled) ?? 0;
  let carried: Cell[] = [];
  return body.flatMap((all, at) => {
    const counted = all[counter?.index ?? -1]?.text ?? '';
    const number = INTERLUDE.test(counted) ? null : words.roundNumber(counted);
    const own = [counter, ...labels].flatMap((column) => all[column?.index ?? -1] ?? []).filter(isFilled);
    const stray =
      number === null ? all.filter((cell) => isWord(cell) && isKnownLabel(cell) && !own.includes(cell)) : [];
    // With no column for it, a label pushes the figures along or takes the place of one.
    const pushed = stray[0] === all[players[0]?.turns.index ?? 0] && all.findLastIndex(isFilled) > lastNamed;
    const cellAt = (index: number): Cell => {
      const cell = (pushed ? all[index + 1] : undefined) ?? (all[index] as Cell);
      return stray.includes(cell) ? blanked(cell) : cell;
    };
    const cells = players.map(({ turns }) => cellAt(turns.index));
    const totals = players.map(({ totals }) => totals && cellAt(totals.index));
    const named = [...carried, ...own, ...stray];
    // A label on a row of its own is that of the next.
    carried =
      number === null && !all.some(({ figure }) => figure) && all.filter(isFilled).every(isKnownLabel) ? named : [];
    if (carried.length > 0) return [];
    const label = named
      .filter((cell) => (number === null || cell !== all[counter?.index ?? -1]) && !words.isGameLabel(cell.text))
      .map(({ text }) => text)
      .join(' ');
    const gap = at === 0 ? 0 : yOf(all) - yOf(body[at - 1]) - 1;
    return { all, cells, totals, labels: named, label, number, game: all[game?.index ?? -1]?.text ?? '', gap };
  });
}

/** The rows of each game. One ends where the rounds begin again, or where the sheet says so. */
function partGames(rows: readonly Row[], clues: Clues): Row[][] {
  const games: Row[][] = [];
  let [latest, game, tally] = [-1, '', new PencilSums(clues.running)];
  const usualGap = Math.min(...rows.slice(1, 4).map(({ gap }) => gap));
  rows.forEach((row, at) => {
    const { number, label, labels, gap } = row;
    const isTotals = words.mentionsTotal(label);
    const closed = gap > usualGap || words.isTotalsLabel(rows[at - 1]?.label ?? '');
    const won =
      latest < 0 &&
      closed &&
      !isTotals &&
      tally.most >= clues.target &&
      at + 1 < rows.length &&
      !isExact(tally.fit(row.cells));
    const named = labels.find(({ text }) => words.isGameLabel(text))?.text ?? row.game;
    const restarts = number === 1 && latest >= 1 && !isTotals && (latest > 1 || closed);
    if (
      at === 0 ||
      restarts ||
      won ||
      (named !== '' && named !== game && !isTotals && (game !== '' || named !== row.game))
    ) {
      games.push([]);
      [latest, tally] = [-1, new PencilSums(clues.running)];
    }
    games.at(-1)?.push(row);
    [latest, game] = [number ?? latest, named || game];
    if (!isTotals) tally.add(row.cells);
  });
  return games;
}

/** The one row between rounds 1 and 3 is round 2, whatever became of its number. */
function numberedByNeighbours(row: Row, at: number, rows: readonly Row[]): Row {
  const [before, after] = [rows[at - 1]?.number, rows[at + 1]?.number];
  const isMissing =
    row.number === null &&
    before &&
    after === before + 2 &&
    !words.mentionsTotal(row.label) &&
    !INTERLUDE.test(row.label);
  return isMissing && row.cells.some(({ figure }) => figure) ? { ...row, number: before + 1, label: '' } : row;
}

/** Newest first is put right. Rows with no number keep to the round that they stood under. */
function inPlayingOrder(rows: Row[]): Row[] {
  const numbers = rows.flatMap(({ number }) => number ?? []);
  if (numbers.length < 2 || !numbers.every((number, at) => number === numbers.length - at)) return rows;
  return [...rows.filter(({ number }) => number !== null).reverse(), ...rows.filter(({ number }) => number === null)];
}

/** Every second row from the one at `first`, if each is the running total of the rows between. */
function everyOtherTotal(rows: readonly Row[], first: number): Row[] {
  const tally = new PencilSums(false);
  const isTotal = (at: number): boolean => at >= first && (at - first) % 2 === 0;
  const fits = rows.flatMap((row, at) => (isTotal(at) ? tally.fit(row.cells) : (tally.add(row.cells), [])));
  const holds = fits.every(({ wrong }) => wrong === 0) && fits.reduce((sum, { telling }) => sum + telling, 0) >= 2;
  return holds ? rows.filter((_, at) => isTotal(at)) : [];
}

/** How well the first row sums up the others. The last may do the same. */
function fitOfFirst([first, ...others]: readonly Row[], { running }: Clues): Fit {
  const fitOf = (rows: readonly Row[]): Fit =>
    rows.reduce((tally, row) => tally.add(row.cells), new PencilSums(running)).fit(first?.cells ?? []);
  const isRepeated = others.at(-1)?.cells.every((cell, seat) => cell.text === first?.cells[seat]?.text);
  return fitOf(isRepeated && !running ? others.slice(0, -1) : others);
}

/** The games of a block, with each of its rows read as a round, as totals or as neither. */
export function draftsOf(block: Block, columns: Columns, clues: Clues): GameDraft[] {
  const rows = inPlayingOrder(rowsOf(block, columns).map(numberedByNeighbours));
  return partGames(rows, clues).map((game) => {
    const draft = { ...emptyDraft(), running: clues.running };
    try {
      sortRows(game, draft, clues);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      draft.problem = error;
      draft.lines = game.map(({ cells, number }) => ({ type: 'round', cells, number }));
    }
    return draft;
  });
}

function sortRows(all: readonly Row[], draft: GameDraft, clues: Clues): void {
  const rows = all.filter((row) => [...row.cells, ...row.totals].some((cell) => cell?.text) || row.number !== null);
  const numbered = rows.some(({ number }) => number !== null);
  const labelled =
    rows.filter(({ label }) => label && !words.mentionsTotal(label)).length > rows.filter(({ label }) => !label).length;
  const isUsual = (row: Row): boolean => (numbered ? row.number !== null : labelled || !row.label);
  // With a pencil, nobody writes a total under the first turn.
  const everyOther = new Set(clues.running ? [] : [1, 2].flatMap((first) => everyOtherTotal(rows, first)));
  const lastUsual = rows.findLastIndex(
    (row) =>
      isUsual(row) && row.cells.some(({ figure }) => figure) && (row.number !== null || !isTally(row.cells, clues)),
  );
  const whole = fitOfFirst(
    rows.slice(0, lastUsual + 1).filter((row, at) => at === 0 || (isUsual(row) && !words.mentionsTotal(row.label))),
    clues,
  );
  const tally = new PencilSums(clues.running);
  let sinceTotals = new PencilSums(false);
  let [begun, closed, latest] = [false, false, -1];

  /** What the row is, or why it is neither. */
  function sort(row: Row, at: number): GameLine['type'] | SeatRow | Omit<Aside, 'cells'> {
    const { cells, label, number, gap } = row;
    const mark = markOn(clues, row.all[0], 'y');
    if (mark) return mark === 'turns' ? 'round' : 'totals';
    const figures = cells.filter(({ figure }) => figure);
    const fit = [tally, sinceTotals]
      .map((sums) => sums.fit(cells))
      .reduce((one, other) => (isExact(other) && !isExact(one) ? other : one));
    const seatRow = !begun && number === null && words.seatRowOf(label);
    if (seatRow) return seatRow;
    if (STRIKE.test(label)) return { why: 'the rules supply it', role: 'label' };
    if (number === null && INTERLUDE.test(label)) return 'interlude';
    if (
      row.all.some((cell) => isWord(cell) && words.isCombination(cell.text)) &&
      number === null &&
      (label || cells.some(isWord))
    ) {
      return { why: 'it is part of a key to the scoring' };
    }
    if (
      row.labels.some(({ text }) => words.isTotalsLabel(text)) ||
      (words.mentionsTotal(label) && (number === null || number === latest))
    )
      return 'totals';
    if (number !== null) return number === latest && isExact(fit) ? 'totals' : 'round';
    if (words.isLateRoundLabel(label)) return 'round';
    if (words.isRemarksHeading(label)) return { why: 'it is not a round' };
    if (figures.length === 0 && cells.some(isFilled)) {
      const isRemark =
        gap > 0 ||
        (begun && at === rows.length - 1) ||
        !isUsual(row) ||
        closed ||
        cells.some(({ text }) => /[ :#!]|^winner/i.test(text));
      return isRemark ? { why: 'it has no turns' } : 'round';
    }
    if (
      cells.some(({ text }) => /:$/.test(text) || words.isRemarksHeading(text)) &&
      at >= lastUsual - 2 &&
      cells.some(isWord)
    )
      return { why: 'it is not a round' };
    if (begun && at >= lastUsual - 2 && isTally(cells, clues) && cells.every(isFilled))
      return { why: 'its figures are too small for turns' };
    if (everyOther.has(row)) return 'totals';
    if (
      at === 0 &&
      isExact(whole) &&
      (!isUsual(row) || (!clues.running && whole.telling >= Math.min(TELLING, Math.max(2, cells.length))))
    )
      return 'totals';
    if (isUsual(row)) {
      // The last row is judged once the rules have played the others.
      if (clues.running || at === lastUsual || !isExact(fit) || fit.right < 2) return 'round';
      if (fit.telling >= TELLING || (fit.telling > 0 && gap > 0)) return 'totals';
      if (fit.telling < (cells.every((cell) => numberIn(cell)) ? 1 : 2)) return 'round';
      throw question(cells[0] as Cell, 'this could be a round or the totals so far.');
    }
    if (isExact(fit) || (fit.telling > 0 && fit.right >= fit.wrong && (label !== '' || at > lastUsual)))
      return 'totals';
    if (figures.every((cell) => numberIn(cell) === 0) && (!begun || label)) return { why: 'it has no turns' };
    const possible = figures.every(
      (cell) =>
        cell.meaning.type === 'farkle' ||
        (numberIn(cell) !== null && (!numberIn(cell) || clues.running || clues.couldScore(numberIn(cell) ?? 0))),
    );
    if (!label && begun && !closed && (possible || at < lastUsual)) return 'round';
    if (!label && at === 0 && whole.right > 0) return 'totals';
    return { why: 'it is not a round, and not the sum of the rounds' };
  }

  rows.forEach((row, at) => {
    const kind = sort(row, at);
    const { cells, totals, number, labels } = row;
    if (typeof kind === 'object') return void draft.asides.push({ cells: row.all.filter(isFilled), ...kind });
    draft.asides.push({ cells: labels, why: 'it labels a line', role: 'label' });
    if (kind === 'totals') {
      // Beside a column of running totals, the sum may stand under either.
      const sums = cells.map((cell, seat) => (cell.text ? cell : (totals[seat] ?? cell)));
      if (begun) draft.lines.push({ type: 'totals', cells: sums });
      else draft.finals.push(sums);
      [sinceTotals, closed] = [new PencilSums(false), begun && at > lastUsual];
      return;
    }
    if (kind === 'round') {
      if (number !== null && number <= latest) {
        throw refusal(
          cells[0] as Cell,
          null,
          `round ${number} comes after round ${latest}. Each round needs one line, in order.`,
        );
      }
      latest = number ?? latest;
      if (number === 0 && cells.every((cell) => !numberIn(cell))) return;
      draft.lines.push({ type: 'round', cells, number, totals, marked: markOn(clues, row.all[0], 'y') === 'turns' });
      begun = true;
    } else if (kind === 'interlude')
      draft.lines.push({ type: kind, cells, reason: INTERLUDE.exec(row.label)?.[1] ?? row.label });
    else draft.seatRows[kind] = cells;
    if (kind !== 'badges' && kind !== 'teams') for (const sums of [tally, sinceTotals]) sums.add(cells);
  });
  if (clues.commas && !clues.down) for (const { cells } of roundsOf(draft)) refuseSplitNumber(cells, clues);
}

/** In a short row, an unquoted 1,500 passes for two turns. */
function refuseSplitNumber(cells: readonly Cell[], { couldScore }: Clues): void {
  cells.forEach((cell, seat) => {
    const [text, next] = [cell.text, cells[seat + 1]?.text ?? ''];
    if (!/^[1-9]\d?$/.test(text) || !/^\d{3}$/.test(next)) return;
    if (next.startsWith('0') || (text.length === 1 && !couldScore(Number(text)))) {
      throw refusal(
        cell,
        null,
        `"${text},${next}" could be one number or two turns. Write ${text}${next}, or put it in quotes.`,
      );
    }
  });
}
