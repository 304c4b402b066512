import type { Profile } from '../../../shared/model/profile';
import { fail, ok, orRefuse, Refusal, type Result } from '../../../shared/model/result';
import { columnName, type SheetChoices, type SheetReport } from '../../../shared/model/sheet';
import { nameKey } from '../../../shared/text/names';
import { counted, listed } from '../../../shared/text/words';
import { startMatch } from '../../game/match/state';
import { turnScoresOf } from '../../game/realDice/possible';
import { parseProfile } from '../profile';
import { readTables, type Source } from '../table/readTables';
import type { Table, TableCell } from '../table/table';
import { accountFor, describe, shownTable, type Account } from './account';
import { readCell } from './cells';
import { daysIn } from './day';
import { turnCellsOf, type GameDraft } from './draft';
import { bestReadings, noGame, ownReading, readingOf, type TableReading } from './games';
import { gridOf, type Clues } from './grid';
import { matchOf, type SheetMatch } from './match';
import { ownTitleOf, type OwnTitle } from './title';

/** All that could be made of a file, whether or not that is a match. */
export interface SheetOutcome extends Omit<SheetReport, 'preview' | 'problem'> {
  match: Result<SheetMatch>;
  /** Where the sheet's date can be read in two ways. */
  dayWarning: string | null;
}

interface Tab {
  index: number;
  table: Table;
  /** The same, without what the user has ignored. */
  kept: Table;
  readings: TableReading[];
}

const MOST_WARNINGS = 20;
const GAMES_LISTED = 8;

/** Reads a score sheet, as a match of real dice. */
export function readSheet(source: Source, profile: Profile, choices: SheetChoices = {}): Result<SheetMatch> {
  return examineSheet(source, profile, choices).match;
}

/** The same, with what a preview needs in order to show the reading and to put it right. */
export function examineSheet(source: Source, rules: Profile, choices: SheetChoices = {}): SheetOutcome {
  const found: Omit<SheetOutcome, 'match'> = {
    table: null,
    layout: null,
    games: [],
    encoding: null,
    day: null,
    dayWarning: null,
    rules: null,
    target: rules.end.target,
  };
  try {
    const match = examine(source, rules, choices, found);
    return { ...found, match: ok(match) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...found, match: fail(error.code, error.message) };
  }
}

function isFigure(text: string): boolean {
  return !['text', 'unclear'].includes(readCell(text).type);
}

/** It fills in `found` as it goes, so that a refusal still leaves all that came before it. */
function examine(
  source: Source,
  rules: Profile,
  choices: SheetChoices,
  found: Omit<SheetOutcome, 'match'>,
): SheetMatch {
  const { tables, encoding, warnings } = readTables(source, isFigure, choices.encoding);
  found.encoding = encoding;
  const own = tables.length === 1 ? ownTitleOf(tables[0] as Table) : null;
  const profile = rulesFor(rules, own, choices.target, warnings);
  Object.assign(found, { rules: own?.rules ?? null, target: profile.end.target });
  const couldScore = turnScoresOf(orRefuse(startMatch({ kind: 'real', profile, seats: [{ name: '' }] }))).has;
  const tabs = tables.map((table, index) => readTab(table, index, choices, { couldScore, target: profile.end.target }));
  const games = worthOffering(tabs.flatMap((tab) => (tab.readings[0]?.games ?? []).map((draft) => ({ tab, draft }))));
  found.games = games.map(
    ({ tab, draft }) => `${listed(draft.names.map(({ name }) => name))}, ${whereIs(draft, tab, tabs.length > 1)}`,
  );

  const chosen = games[(choices.game ?? 1) - 1];
  const tab = chosen?.tab ?? games[0]?.tab ?? tabs.find(({ table }) => table.cells.length > 0) ?? (tabs[0] as Tab);
  const kept = new Set(tab.kept.cells);
  const show = (draft: GameDraft | undefined): Account | undefined => {
    const account =
      draft &&
      accountFor(
        tab.kept,
        draft,
        games.flatMap((game) => (game.tab === tab ? (game === chosen ? draft : game.draft) : [])),
      );
    const verdictOn: Account['verdictOn'] = (cell) =>
      kept.has(cell)
        ? (account?.verdictOn(cell) ?? { role: 'label' })
        : { role: 'aside', why: 'you chose to ignore it' };
    found.table = shownTable(tab.table, tab.index, verdictOn, draft && turnCellsOf(draft)[0]?.row);
    return account;
  };
  const [reading, rival] = tab.readings;
  try {
    if (!reading || games.length === 0) throw noGame(gridOf(tab.kept.cells));
    if (rival) throw whichLayout(reading, rival);
    found.layout = reading.layout;
    if (!chosen || (games.length > 1 && !choices.game)) throw whichGame(found.games);
    Object.assign(found, own ? { day: own.day } : dayFor(chosen.draft, tab, games.length === 1));
    const { lines, ...match } = matchOf(chosen.draft, profile);
    const ignored = tab.table.cells.filter((cell) => !kept.has(cell));
    const idle = tabs.filter((other) => other.table.cells.length > 0 && !games.some((game) => game.tab === other));
    const all = [
      ...warnings,
      ...match.warnings,
      ...(show({ ...chosen.draft, lines })?.warnings ?? []),
      ...(ignored.length > 0 ? [`${describe(ignored)} was set aside: you chose to ignore it.`] : []),
      ...idle.map(({ table }) => `The tab "${table.name}" was set aside: it holds no game.`),
    ];
    const others = all.length - MOST_WARNINGS;
    if (others > 1) all.splice(MOST_WARNINGS, others, `There are ${counted(others, 'more warning')}.`);
    return { ...match, warnings: all };
  } catch (error) {
    show(rival ? undefined : chosen?.draft);
    throw error;
  }
}

/** A sheet that the app saved says what it was played to, which may differ from its rules' own target. */
function rulesFor(rules: Profile, own: OwnTitle | null, chosen: number | undefined, warnings: string[]): Profile {
  const isSame = own !== null && nameKey(own.rules) === nameKey(rules.name);
  if (own && !isSame) warnings.push(`This match was played under "${own.rules}", and is read under "${rules.name}".`);
  const target = chosen ?? (isSame ? own.target : null) ?? rules.end.target;
  return target === rules.end.target ? rules : orRefuse(parseProfile({ ...rules, end: { ...rules.end, target } }));
}

function readTab(
  table: Table,
  index: number,
  { marks: all = [], layout, totals }: SheetChoices,
  rules: Pick<Clues, 'couldScore' | 'target'>,
): Tab {
  const marks = new Map(
    all.filter((mark) => (mark.table ?? index) === index).map(({ line, as }) => [line.toUpperCase(), as]),
  );
  const isKept = ({ row, column }: TableCell): boolean =>
    ![String(row + 1), columnName(column)].some((line) => marks.get(line) === 'ignored');
  const kept = marks.size > 0 ? { ...table, cells: table.cells.filter(isKept) } : table;
  const clues = { ...rules, marks, running: totals ?? false, commas: table.separator === ',' };
  const grid = gridOf(kept.cells);
  const players = marks.size === 0 && (layout ?? 'across') === 'across' ? ownTitleOf(table)?.players : undefined;
  const own = players && ownReading(grid, players, clues);
  const readings = own ? [own] : layout ? [readingOf(grid, layout, clues)] : bestReadings(grid, clues);
  return { index, table, kept, readings };
}

/** A tab that is only ruled for the next game, or has only words, is no game beside one that was played. */
function worthOffering<Game extends { draft: GameDraft }>(games: Game[]): Game[] {
  const played = games.filter(({ draft }) => turnCellsOf(draft).length > 0);
  return played.length > 0 ? played : games.slice(0, 1);
}

function whereIs(draft: GameDraft, { table }: Tab, inWorkbook: boolean): string {
  const { row = 0, column = 0 } = turnCellsOf(draft)[0] ?? {};
  return `from ${columnName(column)}${row + 1}${inWorkbook ? ` of "${table.name}"` : ''}`;
}

function whichGame(games: readonly string[]): Refusal {
  const list = games.slice(0, GAMES_LISTED).map((game, index) => `${index + 1}. ${game}`);
  return new Refusal(
    'which-game',
    `There ${games.length > 1 ? 'are' : 'is'} ${counted(games.length, 'game')} here: ${list.join('; ')}${games.length > GAMES_LISTED ? '; …' : '.'}`,
  );
}

function whichLayout(...readings: TableReading[]): Refusal {
  const [across, down] = readings.map(({ games }) => listed(games[0]?.names.map(({ name }) => name) ?? []));
  return new Refusal('which-layout', `The players could be ${across}, across the top, or ${down}, down the side.`);
}

/** From the game's title, or its own cells, or else the name of its tab or anywhere above it. */
function dayFor(draft: GameDraft, { table }: Tab, alone: boolean): Pick<SheetOutcome, 'day' | 'dayWarning'> {
  const turns = turnCellsOf(draft);
  const [top = 0, bottom = Infinity] = [turns[0]?.row, turns.at(-1)?.row];
  const beside = table.cells.filter(({ row }) => row >= top && row <= bottom);
  const above = table.cells.filter(({ row }) => alone || row < top).slice(alone ? 0 : -200, alone ? 400 : undefined);
  // An unquoted "March 5, 2024" was split at its comma.
  const lines = (cells: readonly TableCell[]): string[] =>
    [...Map.groupBy(cells, ({ row }) => row).values()].map((row) => row.map(({ text }) => text).join(' '));
  const texts = [
    ...lines(draft.title).reverse(),
    ...lines(beside.slice(0, 200)),
    ...(alone ? lines(above) : lines(above).reverse()),
    table.name,
  ];
  const days =
    texts
      .values()
      .map(daysIn)
      .find(({ length }) => length > 0) ?? [];
  if (days.length > 1)
    return { day: null, dayWarning: `The sheet's date could be ${days.join(' or ')}, so it was not used.` };
  return { day: days[0] ?? null, dayWarning: null };
}
