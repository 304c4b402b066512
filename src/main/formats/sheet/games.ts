import { Refusal } from '../../../shared/model/result';
import { LAYOUTS, type SheetLayout } from '../../../shared/model/sheet';
import { blocksOf, partsOf, type Block } from './blocks';
import { columnsIn, type Column, type PlayerColumns } from './column';
import { MOST_COLUMNS, sortColumns, type Columns } from './sortColumns';
import {
  emptyDraft,
  roundsOf,
  sideBySide,
  totalCellsOf,
  turnCellsOf,
  withoutIdlePlayers,
  type GameDraft,
} from './draft';
import { isFilled, numberIn, refusal, transposed, trimmed, type Cell, type Clues, type CellGrid } from './grid';
import { isGameLabel, isName, isPlayerHeading, isRoundHeading, mentionsTotal } from './headings';
import { faultOfNames, namesOf } from './names';
import { draftsOf } from './rows';
import { isExact, PencilSums } from './sums';
import { namesIn, turnListDrafts } from './turnList';
import { textKey } from './remembered';

/** The games of a table under one layout. `merit` is how much of the table they explain. */
export interface TableReading {
  layout: SheetLayout;
  games: GameDraft[];
  merit: number;
}

/** A reading with this much of the best one's merit fits as well. */
const AS_GOOD = 0.8;

/** Games that share their rows. The next begins under its own label, or where the names begin again. */
function besideEachOther(players: readonly PlayerColumns[]): PlayerColumns[][] {
  const games: PlayerColumns[][] = [];
  const keyOf = ({ turns }: PlayerColumns): string =>
    turns.head
      .slice(-2)
      .map(({ text }) => textKey(text))
      .findLast(isName) ?? '';
  const labelOf = (player: PlayerColumns | undefined): string | undefined =>
    player?.turns.head.find(({ text }) => isGameLabel(text))?.text;
  for (const player of players) {
    const game = games.at(-1) ?? [];
    const again = game.some((other) => keyOf(other) === keyOf(player));
    if (game.length === 0 || again || (labelOf(player) ?? labelOf(game[0])) !== labelOf(game[0])) games.push([player]);
    else game.push(player);
  }
  return games.length > 1 && games.some(({ length }) => length < 2) ? [[...players]] : games;
}

function gamesOf(block: Block, columns: Columns, clues: Clues): GameDraft[] {
  const named = namesOf(block, columns.players, clues);
  const y = named?.names[0]?.cell.y;
  if (!named || y === undefined) return [];
  const running = columns.players.every(
    ({ turns, totals }) => !totals && (clues.running || mentionsTotal(turns.heading)),
  );
  const heading = block.head.flat().filter(isFilled);
  const labels = {
    cells: [...heading.filter((cell) => cell.y >= y), ...(columns.game?.body ?? [])],
    why: 'it is a heading',
    role: 'label',
  } as const;
  return draftsOf(block, columns, { ...clues, running }).map((draft, index, { length }) => {
    const game = {
      ...draft,
      names: named.names,
      problem: named.problem ?? draft.problem,
      asides: [labels, ...columns.asides, ...draft.asides],
      title: index === 0 ? heading.filter((cell) => cell.y < y) : [],
    };
    return length > 1 ? withoutIdlePlayers(game) : game;
  });
}

function columnDrafts(block: Block, clues: Clues): GameDraft[] {
  const [corner] = block.head.at(-1) ?? [];
  if (!corner) return [];
  if (block.body.length === 0) return clues.down ? [] : unplayed(block, clues);
  if ((block.head[0]?.length ?? 0) > MOST_COLUMNS) return [];
  try {
    const columns = sortColumns(block, clues);
    // Beside a column that names whose turn each row is, no column is a player's.
    const namesTurns = (column: Column): boolean =>
      isPlayerHeading(column.heading) &&
      new Set(namesIn(column)).size <= namesIn(column).length / 2 &&
      namesIn(column).length > 3;
    if (!clues.down && columns.labels.some(namesTurns)) return [];
    return besideEachOther(columns.players).flatMap((players) => gamesOf(block, { ...columns, players }, clues));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // A question about a column stops the reading, but the block is still a game.
    const lines = block.body.map((cells) => ({ type: 'round' as const, cells: [...cells], number: null }));
    const names = columnsIn(block).flatMap(({ head, heading }) =>
      isName(heading) ? { cell: head.at(-1) as Cell, name: heading } : [],
    );
    return names.length > 0 ? [{ ...emptyDraft(), names, lines, problem: error }] : [];
  }
}

/** A sheet that the app saved needs no working out, so its players may be called anything. Null if it was rearranged. */
export function ownReading(grid: CellGrid, players: number, known: Omit<Clues, 'down'>): TableReading | null {
  const [title = [], heading = [], ...body] = grid;
  if (heading[0]?.text !== 'Round' || heading.length !== players + 1 || !heading.every(isFilled)) return null;
  const block = { head: [heading], body };
  const [counter, ...others] = columnsIn(block);
  const names = heading.slice(1).map((cell) => ({ cell, name: cell.text }));
  const columns = { counter, labels: [], players: others.map((turns) => ({ turns })), asides: [] };
  const games = draftsOf(block, columns, { ...known, down: false, commas: false }).map((draft) => ({
    ...draft,
    names,
    title: [...title, ...heading],
    problem: draft.problem ?? faultOfNames(names),
  }));
  return games.length === 1 ? { layout: 'across', games, merit: Infinity } : null;
}

/** A sheet that has its names, and no turn yet. */
function unplayed(block: Block, clues: Clues): GameDraft[] {
  const last = block.head.at(-1) ?? [];
  const players = columnsIn(block).filter(({ index, heading }) => last[index]?.text && !isRoundHeading(heading));
  const named =
    players.length > 0 &&
    players.length <= MOST_COLUMNS &&
    namesOf(
      block,
      players.map((turns) => ({ turns })),
      clues,
    );
  return named ? [{ ...emptyDraft(), ...named, asides: [{ cells: last, why: 'it is a heading', role: 'label' }] }] : [];
}

const namesKey = ({ names }: GameDraft): string => names.map(({ name }) => textKey(name)).join('\n');
const playedRounds = (draft: GameDraft): number => roundsOf(draft).filter(({ cells }) => cells.some(isFilled)).length;
const tallyOf = (draft: GameDraft): PencilSums =>
  roundsOf(draft).reduce((tally, { cells }) => tally.add(cells), new PencilSums(draft.running));

/** A game may go on under a heading that is written again, as on a second page, or be summed up under one. */
function joined(drafts: readonly GameDraft[], clues: Clues): GameDraft[] {
  const games: GameDraft[] = [];
  let tally = new PencilSums(false);
  for (const draft of drafts) {
    const game = games.at(-1);
    const [last, first] = [game?.lines.findLast(({ type }) => type === 'round'), roundsOf(draft)[0]];
    if (game && last?.type === 'round' && first && namesKey(game) === namesKey(draft)) {
      const sumsUp = draft.lines.length === 1 && first.number === null && isExact(tally.fit(first.cells));
      const straightOn = last === game.lines.at(-1) && (draft.names[0]?.cell.y ?? 0) - (last.cells[0]?.y ?? 0) === 1;
      const goesOn =
        first.number === null ? straightOn && tally.most < clues.target : first.number > (last.number ?? Infinity);
      if (sumsUp || goesOn) {
        for (const line of sumsUp ? [{ type: 'totals' as const, cells: first.cells }] : draft.lines)
          game.lines.push(line);
        for (const aside of [
          { cells: draft.names.map(({ cell }) => cell), why: 'it repeats the heading' },
          ...draft.asides,
        ])
          game.asides.push(aside);
        if (goesOn) for (const { cells } of roundsOf(draft)) tally.add(cells);
        game.problem ??= draft.problem;
        continue;
      }
    }
    games.push(draft);
    tally = tallyOf(draft);
  }
  return games;
}

/** Each player may have a table of their own. */
function atOneTable(drafts: readonly GameDraft[]): GameDraft[] {
  const alone = drafts.filter(
    (draft) => draft.names.length === 1 && isName(draft.names[0]?.name ?? '') && roundsOf(draft)[0]?.number === 1,
  );
  const [first] = alone;
  if (!first || alone.length < 2 || new Set(alone.map(namesKey)).size < alone.length) return [...drafts];
  const game = sideBySide(alone);
  return drafts.flatMap((draft) =>
    draft === first
      ? { ...game, problem: game.problem ?? faultOfNames(game.names) }
      : alone.includes(draft)
        ? []
        : draft,
  );
}

function meritOf(draft: GameDraft): number {
  const turns = turnCellsOf(draft).filter(({ figure }) => figure).length;
  const numbers = roundsOf(draft).filter(({ number }) => number !== null).length;
  const names = draft.names.filter(({ name }) => isName(name)).length;
  const merit =
    turns + totalCellsOf(draft).length + Math.min(numbers, turns) / 2 + names / 2 + (draft.namedTurns ? turns : 0);
  const isFaulty = draft.problem?.code === 'bad-sheet';
  return (merit * (isFaulty ? 0.4 : 1) * (names === 0 ? 0.2 : 1)) / (turns === 0 ? 10 : 1);
}

/** Beside a real game, a line of figures under other words is something else, such as a key to the scoring. */
function realGames(drafts: readonly GameDraft[]): GameDraft[] {
  const merits = drafts.map(meritOf);
  const best = drafts[merits.indexOf(merits.reduce((most, merit) => Math.max(most, merit), 0))];
  const known = new Set(best?.names.map(({ name }) => textKey(name)));
  return drafts.filter((draft) => {
    if (draft === best) return true;
    const rounds = roundsOf(draft);
    if (!rounds.some(({ cells }) => cells.some((cell) => numberIn(cell)))) return false;
    if (draft.names.some(({ name }) => known.has(textKey(name)))) return true;
    if (!draft.names.every(({ name }) => isName(name))) return false;
    return (
      rounds[0]?.number === 1 ||
      (draft.names.length > 1 && playedRounds(draft) >= Math.min(2, playedRounds(best ?? draft)))
    );
  });
}

export function readingOf(grid: CellGrid, layout: SheetLayout, known: Omit<Clues, 'down'>): TableReading {
  const clues = { ...known, down: layout === 'down' };
  const parts = partsOf(grid);
  const blocks = (clues.down ? parts.map(transposed) : [parts.flat()]).flatMap((part) => blocksOf(trimmed(part)));
  const drafts = blocks.flatMap((block) =>
    layout === 'turns' ? turnListDrafts(block, clues) : columnDrafts(block, clues),
  );
  const games = realGames(atOneTable(joined(drafts, clues)));
  // Each further game must earn its place, or a list of turns would pass for many games of one round.
  return {
    layout,
    games,
    merit: games.reduce((sum, game) => sum + meritOf(game), 0) - 1.5 * Math.max(0, games.length - 1),
  };
}

/** The layouts that explain the most of a table: one, or two that the numbers cannot tell apart. */
export function bestReadings(grid: CellGrid, clues: Omit<Clues, 'down'>): TableReading[] {
  const readings = LAYOUTS.map((layout) => readingOf(grid, layout, clues)).filter(({ games }) => games.length > 0);
  const [best] = readings.toSorted((a, b) => b.merit - a.merit);
  if (!best) return [];
  const [across, down] = readings.filter(
    ({ layout, merit, games }) => layout !== 'turns' && merit >= AS_GOOD * best.merit && games.every(isPlain),
  );
  if (!across || !down || best.layout === 'turns') return [best];
  // The corner between the two lines of words may say what the one under it is.
  const [top, side] = [across, down].map(({ games }) => games[0]?.names[0]?.cell);
  const corner =
    grid.find(([cell]) => cell?.row === top?.row)?.find(({ column }) => column === side?.column)?.text ?? '';
  return isPlayerHeading(corner) ? [down] : corner && isRoundHeading(corner) ? [across] : [across, down];
}

/** It has real names, and no numbers of rounds to vouch for it. */
function isPlain(game: GameDraft): boolean {
  return (
    !game.problem &&
    game.names.every(({ name }) => isName(name)) &&
    roundsOf(game).every(({ number }) => number === null)
  );
}

export function noGame(grid: CellGrid): Refusal {
  const first = grid[0]?.find(isFilled);
  if (!first) return new Refusal('bad-sheet', 'The sheet is empty. It needs the players’ names, and their turns.');
  if (grid.some((row) => row.filter(isFilled).length > MOST_COLUMNS))
    return refusal(first, null, 'a match has 12 players at most.');
  return refusal(first, null, "the sheet needs the players' names, above or beside their turns.");
}
