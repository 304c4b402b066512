import { MAX_SEATS } from '../../../shared/model/match';
import type { Block } from './blocks';
import { looksLikeDate } from './cells';
import { asideOf, columnsIn, type Column, type PlayerColumns } from './column';
import type { Aside } from './draft';
import { isFilled, isWord, markOn, numberIn, question, type Cell, type Clues } from './grid';
import * as words from './headings';
import { playersAmong } from './players';

export interface Columns {
  /** The rounds' numbers. */
  counter?: Column;
  /** Its value changes with the game. */
  game?: Column;
  /** Words before the first player, which say what each row is. */
  labels: Column[];
  players: PlayerColumns[];
  asides: Aside[];
}

export const MOST_COLUMNS = 6 * MAX_SEATS;
/** Room for a sheet that leaves out some rounds. */
const SPARE_ROUNDS = 20;
/** Each day stands beside several rows. */
export function holdsDays({ body }: Column): boolean {
  const days = body.filter(isFilled).map(({ text }) => text);
  return (
    days.length > 0 &&
    days.every((day) => looksLikeDate(day) && !day.includes(':')) &&
    new Set(days).size <= body.length / 2
  );
}

/** Figures that each stand beside a combination, as in a key that touches the game. */
function isValueOfKey(column: Column, beside: Column | undefined): boolean {
  const keys = beside?.body.filter(isFilled) ?? [];
  const alike = column.body.every((cell, at) => isFilled(cell) === Boolean(beside?.body[at]?.text));
  return alike && keys.length > 1 && keys.filter(({ text }) => words.isCombination(text)).length > keys.length / 2;
}

function countsRounds({ head, body }: Column, clues: Clues): boolean {
  const heading = head.at(-1)?.text ?? '';
  const cells = body.filter(isFilled);
  const numbered = cells.flatMap((cell) =>
    [words.roundNumber(cell.text)].flatMap((number) => (number === null ? [] : { cell, number })),
  );
  const [first] = numbered;
  const small = numbered.filter(({ number }) => number > 0 && number <= cells.length + SPARE_ROUNDS);
  if (!first || small.length <= numbered.length / 2 - 0.5) return false;
  // A player may be called No or Turn, but does not score 1, 2, 3.
  if (words.isRoundHeading(heading) || words.isPlayerHeading(heading)) return small.length > 0;
  const steps = numbered
    .slice(1)
    .filter(({ number }, index) => Math.abs(number - (numbered[index]?.number ?? 0)) === 1);
  const spelt = first.cell.meaning.type !== 'number';
  if (numbered.length === 1)
    return (
      first.number === 1 &&
      (spelt || !clues.couldScore(1)) &&
      !/^\d{3}$/.test(heading) &&
      cells.length === 1 &&
      !clues.commas
    );
  if (steps.length < 0.6 * (numbered.length - 1)) return false;
  if (spelt || !clues.couldScore(1)) return true;
  throw question(first.cell, '1, 2 and so on could be rounds or points. If they are rounds, head them "Round".');
}

/** Tells the players' columns from those that count, label or add up. */
export function sortColumns(block: Block, clues: Clues): Columns {
  const all = columnsIn(block);
  const markOf = (column: Column): ReturnType<typeof markOn> => markOn(clues, column.head[0], 'x');
  const free = all.filter((column) => !markOf(column));
  let game = free.find(({ heading, body }) => words.isGameHeading(heading) && body.some(isFilled));
  const counters = free.filter(
    (column) => column !== game && !words.isRemarksHeading(column.heading) && countsRounds(column, clues),
  );
  const counter =
    counters.find(({ head }) => head.at(-1)?.text && words.isRoundHeading(head.at(-1)?.text ?? '')) ?? counters[0];

  if (!counter) game ??= free.find(holdsDays);

  const isNumbered = counter?.body.map(({ text }) => words.roundNumber(text) !== null);
  const isRound = block.body.map(
    (row, at) =>
      isNumbered?.[at] ??
      !row.some((cell) => isWord(cell) && (words.isTotalsLabel(cell.text) || words.isCombination(cell.text))),
  );
  const turnsIn = ({ body }: Column): Cell[] => body.filter((_, at) => isRound[at]);
  const holdsFigures = (column: Column): boolean => {
    const cells = turnsIn(column).filter(isFilled);
    const figures = cells.filter(({ figure }) => figure);
    const prose = cells.filter((cell) => isWord(cell) && cell.text.includes(' '));
    return figures.some((cell) => numberIn(cell)) ? figures.length >= prose.length : figures.length > cells.length / 2;
  };

  const asides: Aside[] = [];
  const rest = all.filter((column) => column !== counter && column !== game);
  const figures = rest.filter(
    (column) =>
      markOf(column) ?? (holdsFigures(column) && !(column.index > 2 && isValueOfKey(column, all[column.index - 1]))),
  );
  const firstFigures = figures[0]?.index ?? Infinity;
  const labels = rest.filter((column) => column.index < firstFigures && column.body.some(isWord));
  const unused = rest.filter((column) => !figures.includes(column) && !labels.includes(column));
  const players = playersAmong(figures, { clues, turnsIn, asides, markOf, counter });

  const rounds = Math.max(0, ...players.map(({ turns }) => turnsIn(turns).filter(isFilled).length));
  for (const column of unused) {
    const { heading, index, head, body } = column;
    const beside = players.some(({ turns }) => Math.abs((turns.head[0]?.x ?? 0) - (head[0]?.x ?? 0)) === 1);
    const isSpare =
      words.isPlaceholder(heading) && (rounds > 1 || !players.every(({ turns }) => words.isPlaceholder(turns.heading)));
    const placed = clues.down
      ? rounds <= 1 && beside && index > firstFigures
      : index > (counter?.index ?? -1) && head.at(-1)?.text;
    const named =
      words.isName(heading) &&
      !words.isRemarksHeading(heading) &&
      !words.mentionsTotal(heading) &&
      !heading.includes(':');
    const isEmpty = !turnsIn(column).some(isFilled);
    const isTaken = players.some(({ turns }) => words.mentions(heading, words.bareName(turns.heading)));
    if (isEmpty && placed && named && !isSpare && !isTaken && (counter || !words.isRoundHeading(heading)))
      players.push({ turns: column });
    else if (head.at(-1)?.text || body.some(isFilled))
      asides.push(
        asideOf(column, column.body.some((cell) => numberIn(cell)) ? 'it is not a player' : 'it has no turns'),
      );
  }
  players.sort((a, b) => a.turns.index - b.turns.index);
  return { counter, game, labels, players, asides };
}
