import { PIPS } from '../../../shared/model/dice';
import { Refusal } from '../../../shared/model/result';
import { listed } from '../../../shared/text/words';
import { readDelimited } from '../table/delimited';
import { rowsOf, type TableCell } from '../table/table';
import { finderFor } from './catalogueNames';
import { faceOf, fieldOf, figureIn, namedListing, type Field, type Listing, type Listings } from './listing';

/** The text of each column. */
interface Row {
  place: string;
  cells: string[];
}

interface Columns extends Partial<Record<Field | 'headWeight', number>> {
  faces: number[];
}

const MOST_COLUMNS = 200;

const isFigure = (text: string = ''): boolean => figureIn(text) !== null;

/** Finds the dice in a table with a row or a column for each, or in plain lines of names. */
export function listingsInText(text: string): Listings {
  const table = readDelimited(text, isFigure);
  const cells = table.cells.filter(({ column }) => column < MOST_COLUMNS);
  const across = rowsFrom(cells, 'line');
  const down = (): Row[] =>
    rowsFrom(
      cells.map(({ row, column, text }) => ({ row: column, column: row, text })),
      'column',
    );
  const rows = across.some(isHeading) || across.length > MOST_COLUMNS || !down().some(headsFaces) ? across : down();
  const start = rows.findIndex(isHeading);
  if (start < 0 && !rows.some(hasWeights)) return { listings: namesIn(text), warnings: [] };

  const heading = rows[start]?.cells ?? [];
  const rest = rows.slice(start + 1).filter(({ cells }) => cells.join() !== heading.join());
  const end = rest.findIndex((row, at) => at > 0 && !row.cells.some(isFigure) && row.cells.filter(Boolean).length > 3);
  const own = end < 0 ? rest : rest.slice(0, end);
  const columns = columnsOf(heading, own);
  // A line with words alone is a title, unless it names a die.
  const isDie = ({ cells }: Row): boolean =>
    !/^(totals?|sum|average):?$/i.test(cells[columns.name ?? 0] ?? '') &&
    (columns.faces.length === 0 || cells.some(isFigure) || Boolean(finderFor([])(cells[columns.name ?? 0] ?? '')));
  const used = Object.values(columns).flat();
  const unused = heading.filter((each, at) => each && !used.includes(at)).map((each) => `"${each}"`);
  const warnings = [
    ...(unused.length > 0 ? [`What stands under ${listed(unused)} was not used.`] : []),
    ...own
      .filter((row) => !isDie(row))
      .slice(0, 5)
      .map(({ place }) => `On ${place} there is no die, so it was left out.`),
    ...(end < 0 ? [] : [`Another table begins on ${rest[end]?.place}. Only the first was read.`]),
  ];
  return { listings: own.filter(isDie).map((row) => listingOf(row, columns)), warnings };
}

function rowsFrom(cells: TableCell[], word: string): Row[] {
  return rowsOf({ name: '', cells })
    .sort(([a], [b]) => (a?.row ?? 0) - (b?.row ?? 0))
    .map((row) => {
      const texts = Array<string>(Math.max(...row.map(({ column }) => column)) + 1).fill('');
      for (const { column, text } of row) texts[column] = text;
      return { place: `${word} ${(row[0]?.row ?? 0) + 1}`, cells: texts };
    });
}

function hasWeights({ cells }: Row): boolean {
  return cells.filter(isFigure).length >= PIPS.length;
}

/** Six headings in a row may have a slip among them. Otherwise each face is looked for by itself. */
function facesIn(heading: readonly string[]): number[] {
  const faces = heading.map(faceOf);
  const first = faces.findIndex(
    (face, at) => face === 1 && PIPS.filter((pip) => faces[at + pip - 1] === pip).length >= 5,
  );
  const each = PIPS.map((pip) => faces.indexOf(pip));
  if (first >= 0) return PIPS.map((pip) => first + pip - 1);
  return each.includes(-1) ? [] : each;
}

/** A die may have weights that count from 1 to 6, but it has a name, and no heading's word. */
function headsFaces({ cells }: Row): boolean {
  const faces = facesIn(cells);
  if (faces.length === 0) return false;
  if (!faces.some((at) => isFigure(cells[at]))) return true;
  const others = cells.filter((text, at) => text && !faces.includes(at));
  return (
    faces.every((at, index) => faceOf(cells[at] ?? '') === index + 1) &&
    (others.length === 0 ? faces[0] !== 0 : others.some((text) => fieldOf(text) ?? /face|side/i.test(text)))
  );
}

function isHeading(row: Row): boolean {
  const fields = row.cells.map(fieldOf);
  return (
    headsFaces(row) ||
    (!row.cells.some(isFigure) && (fields.includes('count') || (fields.includes('name') && fields.length > 1)))
  );
}

function columnsOf(heading: readonly string[], rows: readonly Row[]): Columns {
  const at = (field: Field): number | undefined =>
    [heading.findIndex((text) => fieldOf(text) === field)].find((index) => index >= 0);
  const body = rows.some(hasWeights) ? rows.filter(hasWeights) : rows;
  const width = body.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const all = Array.from({ length: width }, (_, column) => column);
  const share = (column: number, is: (text: string) => boolean): number =>
    body.filter(({ cells }) => is(cells[column] ?? '')).length / body.length;
  const columns = {
    name: at('name') ?? all.find((column) => share(column, (text) => text !== '' && !isFigure(text)) > 0.5),
    count: at('count'),
    head: at('head'),
    colour: at('colour'),
    headWeight: [heading.findIndex((text) => faceOf(text) === 0)].find((index) => index >= 0),
  };
  const faces = facesIn(heading);
  const figures = all.filter(
    (column) => share(column, isFigure) > 0.5 && ![...Object.values(columns), ...faces].includes(column),
  );
  if (faces.length > 0 || figures.length < PIPS.length - 1) return { ...columns, faces };
  if (figures.length === PIPS.length) return { ...columns, faces: figures };

  // A seventh column is the sum of the others, or else the quantity, which is whole where chances are not.
  const sumOf = ({ cells }: Row, some: number[]): number =>
    some.reduce((sum, column) => sum + (figureIn(cells[column] ?? '') ?? 0), 0);
  const [early, late] = [figures.slice(0, -1), figures.slice(1)];
  const areChances = (some: number[]): boolean =>
    some.length === PIPS.length &&
    body.every((row) => [1, 100].some((whole) => Math.abs(sumOf(row, some) / whole - 1) < 0.005));
  if (
    early.length === PIPS.length &&
    body.every((row) => Math.abs((2 * sumOf(row, early)) / sumOf(row, figures) - 1) < 0.005)
  )
    return { ...columns, faces: early };
  if (areChances(late)) return { ...columns, count: figures[0], faces: late };
  if (areChances(early)) return { ...columns, count: figures.at(-1), faces: early };
  throw new Refusal(
    'bad-dice',
    `${body[0]?.place}: there are ${figures.length} figures for a die. Head its six faces 1 to 6, and any quantity "Quantity".`,
  );
}

function listingOf({ place, cells }: Row, { faces, ...columns }: Columns): Listing {
  const at = (column: number | undefined): string | undefined =>
    column === undefined ? undefined : (cells[column] ?? '');
  const weights = faces.map((column) => cells[column] ?? '');
  return {
    place,
    name: at(columns.name) || undefined,
    weights: weights.some(Boolean) ? weights : undefined,
    head: at(columns.head),
    headWeight: at(columns.headWeight),
    colour: at(columns.colour),
    // Where some have a quantity, a blank is none.
    count: at(columns.count)?.replace(/^$/, '0'),
  };
}

/** A line has one name with its count, or several with commas between. */
function namesIn(text: string): Listing[] {
  const find = finderFor([]);
  return text.split(/\r\n|[\r\n]/).flatMap((raw, index) => {
    const [line, place] = [raw.replace(/^[\s,;\ufeff]+|[\s,;]+$/g, '').slice(0, 2000), `line ${index + 1}`];
    if (/^$|^#|^sep=|:$|^(names?|die|dice)$/i.test(line)) return [];
    const whole = namedListing(line, place);
    return find(whole.name ?? '')
      ? whole
      : line.split(/[,;\t](?!\s*\d+\s*(?:[,;\t]|$))/).map((item) => namedListing(item, place));
  });
}
