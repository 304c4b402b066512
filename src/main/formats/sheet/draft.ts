import type { Refusal } from '../../../shared/model/result';
import { blanked, type Cell } from './grid';

/** A line of a game, with a cell for each player. */
export type GameLine =
  /** `number` is null where the sheet has none for it. `totals` are the running totals beside the turns. `marked` rounds are so by the user's word. */
  | { type: 'round'; cells: Cell[]; number: number | null; totals?: (Cell | undefined)[]; marked?: boolean }
  /** What the turns so far should add up to. */
  | { type: 'totals'; cells: Cell[] }
  /** What happened between two turns: an adjustment with its `reason`, or someone joining or leaving. */
  | { type: 'interlude'; cells: Cell[]; reason: string };

export type Round = Extract<GameLine, { type: 'round' }>;

/** Cells that are neither names nor turns. */
export interface Aside {
  cells: readonly Cell[];
  /** It completes "was set aside:". */
  why: string;
  /** A total is checked. A label, such as a round's number, needs no warning. */
  role?: 'total' | 'label';
}

export type SeatRow = 'headStarts' | 'badges' | 'teams';

/** One game as its layout gives it, before the rules have played it. */
export interface GameDraft {
  names: { cell: Cell; name: string }[];
  /** What each seat starts with. */
  seatRows: Partial<Record<SeatRow, Cell[]>>;
  lines: GameLine[];
  /** Totals that stand above the turns. */
  finals: Cell[][];
  /** The headings say that the cells are running totals. */
  running: boolean;
  asides: Aside[];
  /** What stands above the game, such as its title. */
  title: Cell[];
  /** Each turn has its player's name beside it, and the names come round in order. */
  namedTurns?: boolean;
  /** Why it cannot be played as it is. */
  problem?: Refusal;
}

export function emptyDraft(): GameDraft {
  return { names: [], seatRows: {}, lines: [], finals: [], running: false, asides: [], title: [] };
}

export function roundsOf({ lines }: Pick<GameDraft, 'lines'>): Round[] {
  return lines.filter((line) => line.type === 'round');
}

/** Under a heading for many games, an empty column is someone who did not play in this one. */
export function withoutIdlePlayers(draft: GameDraft): GameDraft {
  const rounds = roundsOf(draft);
  const plays = draft.names.map((_, seat) => rounds.some(({ cells }) => cells[seat]?.text));
  if (!plays.includes(true)) return draft;
  const kept = <Item>(items: Item[]): Item[] => items.filter((_, seat) => plays[seat]);
  return {
    ...draft,
    names: kept(draft.names),
    seatRows: Object.fromEntries(Object.entries(draft.seatRows).map(([row, cells]) => [row, kept(cells)])),
    lines: draft.lines.map((line) => ({
      ...line,
      cells: kept(line.cells),
      ...(line.type === 'round' && { totals: kept(line.totals ?? []) }),
    })),
    finals: draft.finals.map(kept),
  };
}

/** One game from the drafts of its players, each of whom seemed to play alone. */
export function sideBySide(drafts: readonly GameDraft[]): GameDraft {
  const names = drafts.flatMap((draft) => draft.names);
  const rounds = drafts.map(roundsOf);
  const blanks = names.map(({ cell }) => blanked(cell));
  const lines = Array.from({ length: Math.max(...rounds.map(({ length }) => length)) }, (_, at): Round => ({
    type: 'round',
    number: at + 1,
    cells: blanks.map((blank, seat) => rounds[seat]?.[at]?.cells[0] ?? blank),
    totals: rounds.map((own) => own[at]?.totals?.[0]),
  }));
  const finalOf = ({ lines, finals }: GameDraft): Cell | undefined =>
    (lines.at(-1)?.type === 'totals' ? lines.at(-1)?.cells : finals[0])?.[0];
  return {
    names,
    seatRows: {},
    lines,
    finals: [drafts.map((draft, seat) => finalOf(draft) ?? (blanks[seat] as Cell))],
    running: drafts.every(({ running }) => running),
    asides: drafts.flatMap(({ asides }) => asides),
    title: drafts.flatMap(({ title }) => title),
    problem: drafts.find(({ problem }) => problem)?.problem,
  };
}

export function turnCellsOf({ lines, seatRows }: GameDraft): Cell[] {
  const played = lines.flatMap(({ type, cells }) => (type === 'totals' ? [] : cells));
  return [...Object.values(seatRows).flat(), ...played].filter(({ text }) => text);
}

export function totalCellsOf({ lines, finals }: GameDraft): Cell[] {
  const inLines = lines.flatMap((line) =>
    line.type === 'totals' ? line.cells : line.type === 'round' ? (line.totals ?? []) : [],
  );
  return [...finals.flat(), ...inLines].filter((cell): cell is Cell => Boolean(cell?.text));
}
