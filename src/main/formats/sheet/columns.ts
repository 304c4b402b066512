import { MAX_SEATS } from '../../../shared/model/match';
import type { Block } from './blocks';
import { looksLikeDate } from './cells';
import type { Aside } from './draft';
import { columnsOf, isFilled, isWord, markOn, numberIn, question, type Cell, type Clues } from './grid';
import * as words from './headings';
import { countsDown, derivedFit, isExact, runningFit, type Fit } from './sums';
import { textKey } from './remembered';

export interface Column {
  index: number;
  /** The cells above the figures, top first. */
  head: Cell[];
  body: Cell[];
  /** The lowest of them that is not empty. */
  heading: string;
}

export interface PlayerColumns {
  turns: Column;
  totals?: Column;
}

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

/** A name may stand over a heading, which stands over another. */
const HEADING_ROWS = 3;
export const MOST_COLUMNS = 6 * MAX_SEATS;
/** Room for a sheet that leaves out some rounds. */
const SPARE_ROUNDS = 20;
/** Tallies of Farkles, of dice and of places stay under this. */
const SMALL = 20;

export function columnsIn({ head, body }: Block): Column[] {
  const [heads, bodies] = [columnsOf(head.slice(-HEADING_ROWS)), columnsOf(body)];
  // Under a row of names, what is above an empty heading is only the title.
  const low = (cells: readonly Cell[]): string => cells.findLast(isFilled)?.text ?? '';
  const heading = (cells: readonly Cell[]): string =>
    cells.at(-1)?.text || (cells.at(-2)?.y === (cells.at(-1)?.y ?? 0) - 1 ? low(cells.slice(-2)) : '');
  return heads.map((cells, index) => ({ index, head: cells, body: bodies[index] ?? [], heading: heading(cells) }));
}

export function asideOf({ head, body }: Column, why: string, role?: Aside['role']): Aside {
  return { cells: [...head.slice(-1), ...body].filter(isFilled), why, role };
}

/** Figures that are too small for turns: a count of something. */
export function isTally(cells: readonly Cell[], { couldScore }: Clues): boolean {
  const numbers = cells.flatMap((cell) => numberIn(cell) || []);
  return numbers.length > 0 && numbers.every((number) => number > 0 && number < SMALL && !couldScore(number));
}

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
  const players = pairUp(figures, { clues, turnsIn, asides, markOf, counter });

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
    const isTaken = players.some(({ turns }) => mentions(heading, words.bareName(turns.heading)));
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

interface Sorting {
  clues: Clues;
  turnsIn(column: Column): Cell[];
  markOf(column: Column): ReturnType<typeof markOn>;
  asides: Aside[];
  counter?: Column;
}

/** Whether a heading has a name in it, as "Ann total" has. */
function mentions(heading: string, name: string): boolean {
  const spaced = (text: string): string =>
    ` ${textKey(text)
      .replace(/['’]s\b|[^\p{L}\p{N}]+/gu, ' ')
      .trim()} `;
  return /\p{L}/u.test(name) && !words.isPlaceholder(heading) && spaced(heading).includes(spaced(name));
}

interface Pairing {
  turns: Column;
  totals: Column;
  fit: Fit;
  /** The headings say so too. */
  hinted: boolean;
  merit: number;
}

function pairingsOf(figures: readonly Column[], { turnsIn, markOf }: Sorting): Pairing[] {
  const cells = new Map(figures.map((column) => [column, turnsIn(column)]));
  const alike = Map.groupBy(figures, ({ heading }) => textKey(heading));
  const timesOf = ({ heading }: Column): number => alike.get(textKey(heading))?.length ?? 0;
  return figures
    .filter((totals) => markOf(totals) !== 'turns')
    .flatMap((totals) =>
      figures.flatMap((turns): Pairing[] => {
        if (turns === totals || markOf(turns) === 'total') return [];
        const fit = runningFit(cells.get(turns) ?? [], cells.get(totals) ?? []);
        const distance = Math.abs(totals.index - turns.index - 0.25);
        const said =
          markOf(totals) === 'total' || (words.mentionsTotal(totals.heading) && !words.mentionsTotal(turns.heading));
        const named =
          timesOf(turns) <= 2 &&
          mentions(totals.heading, words.bareName(turns.heading)) &&
          words.isName(words.bareName(turns.heading));
        const unnamed =
          distance < 2 && (!words.isName(totals.heading) || timesOf(totals) > 1) && !words.mentionsTotal(turns.heading);
        const hinted = said || named || unnamed;
        const fits = hinted
          ? (fit.right > 0 && fit.wrong === 0) || fit.telling >= fit.wrong || (said && named)
          : fit.telling >= (distance < 1 ? 1 : 3) + 2 * fit.wrong;
        const merit =
          2 * (fit.telling - fit.wrong) +
          fit.right / 4 +
          Number(said) +
          2 * Number(named) +
          Number(unnamed) -
          distance / 100;
        return fits ? [{ turns, totals, fit, hinted, merit }] : [];
      }),
    )
    .sort((a, b) => b.merit - a.merit);
}

/** Gives each column of turns its running total, and sets aside the other columns of figures. */
function pairUp(figures: readonly Column[], sorting: Sorting): PlayerColumns[] {
  const { clues, turnsIn, markOf, asides } = sorting;
  let loose = [...figures];
  const setAside = (why: string, is: (column: Column) => boolean): void => {
    for (const column of loose.toReversed()) {
      if (markOf(column) === 'turns' || loose.length + pairs.length < 2 || !is(column)) continue;
      asides.push(asideOf(column, why));
      loose = loose.filter((other) => other !== column);
    }
  };
  const pairs: Pairing[] = [];
  const others = (column: Column): Column[] => [
    ...pairs.map(({ turns }) => turns),
    ...loose.filter((other) => other !== column),
  ];
  const isSplit = (column: Column): boolean =>
    clues.commas &&
    turnsIn(column).some(
      (cell, at) =>
        numberIn(cell) &&
        figures.some((next) => next.index === column.index + 1 && /^\d{3}$/.test(turnsIn(next)[at]?.text ?? '')),
    );

  setAside('it is part of a key to the scoring', ({ heading }) => words.isCombination(heading));
  setAside(
    'its figures are too small for turns',
    (column) =>
      isTally(turnsIn(column), clues) &&
      (!isSplit(column) ||
        !words.isName(column.heading) ||
        words.isRemarksHeading(column.heading) ||
        turnsIn(column).length > 2),
  );
  setAside(
    'it is not a player',
    ({ heading }) =>
      words.isRemarksHeading(heading) || (/:$/.test(heading) && words.isRemarksHeading(heading.slice(0, -1))),
  );

  for (const pairing of pairingsOf(loose, sorting)) {
    if (!loose.includes(pairing.turns) || !loose.includes(pairing.totals)) continue;
    const across = others(pairing.totals).map(turnsIn);
    // A total of each round may by chance begin like the first player's own.
    if (
      across.length > 1 &&
      pairing.fit.telling <= pairing.fit.wrong + 0.5 &&
      isExact(derivedFit(turnsIn(pairing.totals), across)) &&
      loose.length === figures.length &&
      !mentions(pairing.totals.heading, pairing.turns.heading) &&
      loose.filter(({ heading }) => !words.isName(heading)).length === 1
    )
      continue;
    pairs.push(pairing);
    loose = loose.filter((column) => column !== pairing.turns && column !== pairing.totals);
  }
  const unsure = pairs.find(({ hinted, fit }) => !hinted && fit.telling < 2 && (pairs.length < 2 || loose.length > 0));
  if (unsure) {
    const cell = unsure.totals.head.at(-1) as Cell;
    throw question(
      cell,
      `"${unsure.totals.heading}" could be a player, or the running total of "${unsure.turns.heading}".`,
    );
  }

  setAside('it counts down to the target', (column) =>
    others(column).some(
      (other) =>
        other.index < column.index &&
        countsDown(turnsIn(column), turnsIn(other)) &&
        (numberIn(turnsIn(column)[0]) ?? 0) > clues.target / 2,
    ),
  );
  setAside('it is the same in every round', (column) => {
    const [first, ...rest] = turnsIn(column).map(numberIn);
    const isOdd = column.index < (sorting.counter?.index ?? -1) || !clues.couldScore(first ?? 0);
    return Boolean(first) && isOdd && !clues.running && rest.length > 1 && rest.every((figure) => figure === first);
  });

  const isNamed = ({ heading }: Column): boolean => words.isName(heading) && !words.mentionsTotal(heading);
  const someNamed = (column: Column): boolean => others(column).some(isNamed) || pairs.length > 0;
  setAside('it is worked out from the players’ columns', (column) => {
    const from = others(column).filter((other) => isNamed(other) || pairs.some(({ turns }) => turns === other));
    if (from.length < 2) return false;
    const fit = derivedFit(turnsIn(column), from.map(turnsIn), /^max/i.test(column.heading));
    // Between two players, it is more likely a third whose turns fit by chance.
    const isBetween = from.some(({ index }) => index < column.index) && from.some(({ index }) => index > column.index);
    return isExact(fit) && (!isNamed(column) || fit.telling >= (isBetween ? 4 : 2));
  });
  setAside('it is not a player', (column) => {
    const { heading, head } = column;
    const previous = figures[figures.indexOf(column) - 1];
    const cells = turnsIn(column);
    if (markOf(column) === 'total') return true;
    if (words.isPlaceholder(heading))
      return (
        cells.length > 1 &&
        cells.every((cell) => !numberIn(cell)) &&
        others(column).some((other) => !words.isPlaceholder(other.heading))
      );
    if (
      others(column).some(
        (other) =>
          other.heading.length < heading.length &&
          mentions(heading, other.heading) &&
          words.isRemarksHeading(heading.slice(other.heading.length).trim()),
      )
    )
      return true;
    // A lone figure, set apart from the players or before the rounds' numbers, is a note such as the target.
    const apart =
      (head[0]?.x ?? 0) - (previous?.head[0]?.x ?? Infinity) > 1 || column.index < (sorting.counter?.index ?? -1);
    if (
      apart &&
      cells.filter(isFilled).length === 1 &&
      others(column).some((other) => turnsIn(other).filter(isFilled).length > 2)
    )
      return true;
    // Figures with no heading may be the rest of a number that was split at its comma.
    if (heading === '') return !head.some(isFilled) && previous !== undefined && previous.index !== column.index - 1;
    return !words.isName(heading) && someNamed(column) && !head.slice(0, -1).some(({ text }) => words.isName(text));
  });
  return [...pairs.map(({ turns, totals }) => ({ turns, totals })), ...loose.map((turns) => ({ turns }))];
}
