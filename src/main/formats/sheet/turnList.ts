import { MAX_SEATS } from '../../../shared/model/match';
import type { Block } from './blocks';
import { asideOf, columnsIn, isTally, type Column } from './column';
import { holdsDays } from './sortColumns';
import { emptyDraft, type GameDraft, type Round } from './draft';
import {
  blanked,
  columnsOf,
  isFilled,
  isWord,
  markOn,
  numberIn,
  pointsIn,
  question,
  type Cell,
  type Clues,
} from './grid';
import * as words from './headings';
import { faultOfNames } from './names';
import { runningFit } from './sums';
import { textKey } from './remembered';

// A sheet with a row for each turn, which names its player.

interface Turn {
  /** Its row of the block. */
  at: number;
  name: Cell;
  round: number | null;
}

export function namesIn({ body }: Column): string[] {
  return body
    .filter((cell) => isFilled(cell) && words.isName(cell.text) && !words.isRemarksHeading(cell.text))
    .map(({ text }) => textKey(text));
}

/** A name may be written only beside the first of its player's turns. */
function filledDown(column: Column): Column {
  if (!words.isPlayerHeading(column.heading) || column.body.filter(isFilled).length > column.body.length / 2)
    return column;
  let name: Cell | undefined;
  return {
    ...column,
    body: column.body.map((cell) => (name = isFilled(cell) ? cell : name && { ...cell, text: name.text }) ?? cell),
  };
}

/** Whether the same player follows each, but for a turn missed here and there. */
function comeRound(turns: readonly Turn[]): boolean {
  const keys = turns.map(({ name }) => textKey(name.text));
  const follower = new Map<string, string | undefined>();
  const usual = keys.filter(
    (key, at) => (follower.has(key) || follower.set(key, keys[at + 1])) && follower.get(key) === keys[at + 1],
  );
  return follower.size < keys.length && usual.length >= 0.7 * (keys.length - 1);
}

/** The last line of each player, where every one of them is the sum of that player's other lines. */
function closingTotals(turns: readonly Turn[], points: Column): Turn[] {
  const seats = [...Map.groupBy(turns, ({ name }) => textKey(name.text)).values()];
  const figures = seats.map((own) => own.map(({ at }) => pointsIn(points.body[at])));
  const addsUp = figures.every((own) => own.reduce((sum, figure) => sum + figure, 0) === 2 * (own.at(-1) ?? 0));
  const additions = figures.reduce((sum, own) => sum + Math.max(0, own.filter(Boolean).length - 2), 0);
  return addsUp && additions > 1 ? seats.flatMap((own) => own.slice(-1)) : [];
}

/** The column in which a few names come round again and again. */
function nameColumnOf(columns: readonly Column[]): Column | undefined {
  const candidates = columns.filter((column) => {
    const names = namesIn(column);
    const count = new Set(names).size;
    if (names.length < 0.6 * column.body.length || column.body.filter(isWord).length < names.length / 2) return false;
    if (words.isRemarksHeading(column.heading) || words.isGameHeading(column.heading)) return false;
    // Names that head columns say who leads, or who began.
    if (!words.isPlayerHeading(column.heading) && columns.some(({ heading }) => names.includes(textKey(heading))))
      return false;
    return words.isPlayerHeading(column.heading) || (count > 1 && count < names.length && count <= 2 * MAX_SEATS);
  });
  return candidates.find(({ heading }) => words.isPlayerHeading(heading)) ?? candidates[0];
}

function countsRounds({ heading, body }: Column, names: Column, clues: Clues): boolean {
  const numbers = body.flatMap(({ text }) => words.roundNumber(text) ?? []);
  const steady = numbers.every((number, at) => number === 1 || [0, 1].includes(number - (numbers[at - 1] ?? number)));
  const small = numbers.length > 0 && numbers.every((number) => number <= names.body.length + 1);
  return (
    small && (heading && words.isRoundHeading(heading) ? true : steady && numbers[0] === 1 && !clues.couldScore(1))
  );
}

/** The games of a block with a row for each turn. None if it is not of that kind. */
export function turnListDrafts(block: Block, clues: Clues): GameDraft[] {
  // With no heading, an empty one stands in.
  const head = block.head.length > 0 ? block.head : block.body.slice(0, 1).map((row) => row.map(blanked));
  const columns = columnsIn({ head, body: block.body }).map(filledDown);
  const names = nameColumnOf(columns);
  if (!names || columnsOf(block.body).length < 2) return [];
  const rest = columns.filter((column) => column !== names);
  const game = rest.find(({ heading }) => words.isGameHeading(heading)) ?? rest.find(holdsDays);
  const counters = rest.filter((column) => column !== game && countsRounds(column, names, clues));
  const counter = counters.find(({ heading }) => /^r/i.test(heading)) ?? counters[0];

  const games: Turn[][] = [];
  let [round, which]: [number | null, string] = [null, ''];
  const isGrouped =
    new Set(namesIn(names)).size === namesIn(names).filter((name, at, all) => name !== all[at - 1]).length;
  names.body.forEach((name, at) => {
    if (
      !isFilled(name) ||
      !words.isName(name.text) ||
      words.isRemarksHeading(name.text) ||
      (!block.body[at]?.some(({ figure }) => figure) && !counter)
    )
      return;
    if (block.body[at]?.some((cell) => isWord(cell) && words.isTotalsLabel(cell.text))) return;
    const number = words.roundNumber(counter?.body[at]?.text ?? '');
    const now = game?.body[at]?.text || which;
    if (games.length === 0 || now !== which || (number === 1 && (round ?? 0) > 1 && !isGrouped)) games.push([]);
    [round, which] = [number ?? round, now];
    games.at(-1)?.push({ at, name, round });
  });

  const known = new Set(namesIn(names));
  const figures = rest.filter((column) => {
    const mark = markOn(clues, column.body[0], 'x');
    if (mark) return true;
    if (known.has(textKey(column.heading))) return false;
    if (
      column === game ||
      counters.includes(column) ||
      isTally(column.body, clues) ||
      words.isRemarksHeading(column.heading)
    )
      return false;
    return (
      column.body.some((cell) => numberIn(cell) !== null) && column.body.filter(isWord).length < column.body.length / 2
    );
  });
  const chosen = chooseFigures(figures, games, clues);
  if (!chosen) return [];
  const { points, totals, unsure } = chosen;
  // A Farkle may be told in a column of its own, beside no points.
  const told = (at: number): Cell | undefined =>
    rest.flatMap(({ heading, body }) => {
      const cell = body[at] as Cell;
      const ticked = /farkle|bust|zilch/i.test(heading) && /^(y|yes|true|1|✓)$/i.test(cell.text);
      return ticked || (cell.meaning.type === 'farkle' && /\p{L}/u.test(cell.text))
        ? { ...cell, meaning: { type: 'farkle' as const } }
        : [];
    })[0];

  return games.map((lines) => {
    const finals = clues.running ? [] : closingTotals(lines, points);
    const turns = lines.filter((line) => !finals.includes(line));
    const draft: GameDraft = {
      ...emptyDraft(),
      running: !totals && (clues.running || words.mentionsTotal(points.heading)),
    };
    const seats = [...Map.groupBy(turns, ({ name }) => textKey(name.text)).values()];
    draft.names = seats.map(([first]) => ({ cell: (first as Turn).name, name: (first as Turn).name.text }));
    draft.namedTurns = !unsure && comeRound(turns);
    if (finals.length > 0) draft.finals = [finals.map(({ at }) => points.body[at] as Cell)];
    draft.problem = faultOfNames(draft.names);
    if (unsure) draft.problem ??= question(unsure, 'more than one column could hold the points. Ignore the others.');
    if (seats.length <= MAX_SEATS)
      draft.lines = roundsFrom(
        turns,
        seats,
        (at) => (points.body[at]?.text ? points.body[at] : (told(at) ?? points.body[at])) as Cell,
        totals,
      );
    const own = ({ body }: Column): Cell[] => turns.map(({ at }) => body[at] as Cell).filter(isFilled);
    for (const column of columns) {
      const isLabel = [names, counter, game].includes(column);
      const used = isLabel || column === points || column === totals;
      const cells = [...column.head.slice(-1).filter(isFilled), ...(used && !isLabel ? [] : own(column))];
      draft.asides.push(
        used
          ? { cells, why: 'it labels a turn', role: 'label' }
          : { ...asideOf(column, 'it does not hold the points'), cells },
      );
    }
    draft.title = block.head.slice(0, -1).flat().filter(isFilled);
    return draft;
  });
}

/** The column of the turns' points, and that of their running total if there is one. */
function chooseFigures(
  figures: readonly Column[],
  games: readonly Turn[][],
  clues: Clues,
): { points: Column; totals?: Column; unsure?: Cell } | null {
  const markOf = ({ body }: Column): ReturnType<typeof markOn> => markOn(clues, body[0], 'x');
  // With more columns of figures than this, they are rounds.
  if (figures.length > 4) return null;
  const seats = games.flatMap((turns) => [...Map.groupBy(turns, ({ name }) => textKey(name.text)).values()]);
  const marked = figures.filter((column) => markOf(column) === 'turns');
  const candidates =
    marked.length > 0 ? marked : figures.filter((column) => markOf(column) !== 'total' || figures.length === 1);
  const pairs = candidates.flatMap((points) =>
    figures.flatMap((totals) => {
      if (totals === points) return [];
      const fits = seats.map((turns) =>
        runningFit(
          turns.map(({ at }) => points.body[at]),
          turns.map(({ at }) => totals.body[at]),
        ),
      );
      const merit = fits.reduce((sum, { telling, right, wrong }) => sum + telling + right / 10 - 2 * wrong, 0);
      const said =
        markOf(totals) === 'total' || (words.mentionsTotal(totals.heading) && !words.mentionsTotal(points.heading));
      return merit > 0 || said ? { points, totals, merit: merit + Number(said) } : [];
    }),
  );
  const [best] = pairs.sort((a, b) => b.merit - a.merit);
  if (best) return best;
  const headed = candidates.filter(({ heading }) => words.isPointsHeading(heading));
  const [points, rival] = headed.length === 1 ? headed : candidates;
  return points ? { points, unsure: rival?.body[0] } : null;
}

/** A new round begins with the sheet's number for it, or else when the dice have gone round. */
function roundsFrom(
  turns: readonly Turn[],
  seats: readonly Turn[][],
  pointsAt: (at: number) => Cell,
  totals?: Column,
): Round[] {
  const seatOf = new Map(seats.flatMap((own, seat) => own.map((turn, count) => [turn, { seat, count }] as const)));
  const isGrouped = turns.every(
    (turn, at) => at === 0 || (seatOf.get(turn)?.seat ?? 0) >= (seatOf.get(turns[at - 1] as Turn)?.seat ?? 0),
  );
  const isNumbered =
    new Set(turns.map(({ round }) => round)).size < turns.length &&
    seats.every((own) => new Set(own.map(({ round }) => round)).size === own.length) &&
    turns.every(({ round }) => round !== null);
  const rounds = new Map<number, Round>();
  let [passes, before] = [0, -1];
  for (const turn of turns) {
    const { seat = 0, count = 0 } = seatOf.get(turn) ?? {};
    if (seat <= before) passes++;
    before = seat;
    const index = isNumbered ? (turn.round ?? 0) : isGrouped ? count : passes;
    const cell = pointsAt(turn.at);
    const round = rounds.get(index) ?? {
      type: 'round',
      number: index + 1,
      cells: seats.map(() => blanked(cell)),
      totals: [],
    };
    round.cells[seat] = cell;
    if (round.totals) round.totals[seat] = totals?.body[turn.at];
    rounds.set(index, round);
  }
  return [...rounds].sort(([a], [b]) => a - b).map(([, round]) => round);
}
