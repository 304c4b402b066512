import { asideOf, isTally, type Column, type PlayerColumns } from './column';
import type { Aside } from './draft';
import { isFilled, numberIn, question, type Cell, type Clues } from './grid';
import * as words from './headings';
import { pairingsOf, type Lens, type Pairing } from './pairings';
import { countsDown, derivedFit, isExact } from './sums';

interface Sorting extends Lens {
  clues: Clues;
  asides: Aside[];
  counter?: Column;
}

/** A column of figures that may be a player's, among the `others` that still may. */
interface Candidate extends Sorting {
  column: Column;
  cells: Cell[];
  others: Column[];
  /** Those of the others that have a running total. */
  paired: Column[];
  figures: readonly Column[];
}

/** Why a column is no player's, and how to tell. */
type Test = [why: string, applies: (candidate: Candidate) => boolean];

const BEFORE_PAIRING: Test[] = [
  ['it is part of a key to the scoring', ({ column }) => words.isCombination(column.heading)],
  ['its figures are too small for turns', (one) => isTally(one.cells, one.clues) && !mayBeThousands(one)],
  ['it is not a player', ({ column }) => words.isRemarksHeading(column.heading)],
];

const AFTER_PAIRING: Test[] = [
  ['it counts down to the target', isCountdown],
  ['it is the same in every round', isConstant],
  ['it is worked out from the players’ columns', isDerived],
  ['it was marked as a total', ({ column, markOf }) => markOf(column) === 'total'],
  ['it is a spare seat', isSpareSeat],
  ['it is not a player', (one) => isAboutAPlayer(one) || isLoneNote(one) || isNameless(one)],
];

/** Gives each column of turns its running total, and sets aside the other columns of figures. */
export function playersAmong(figures: readonly Column[], sorting: Sorting): PlayerColumns[] {
  const { turnsIn, markOf, asides } = sorting;
  const pairs: Pairing[] = [];
  let loose = [...figures];
  const setAside = ([why, applies]: Test): void => {
    for (const column of loose.toReversed()) {
      const [paired, rest] = [pairs.map(({ turns }) => turns), loose.filter((other) => other !== column)];
      const others = [...paired, ...rest];
      if (markOf(column) === 'turns' || others.length === 0) continue;
      if (!applies({ ...sorting, column, cells: turnsIn(column), others, paired, figures })) continue;
      asides.push(asideOf(column, why));
      loose = rest;
    }
  };

  BEFORE_PAIRING.forEach(setAside);
  for (const pairing of pairingsOf(loose, sorting)) {
    if (!loose.includes(pairing.turns) || !loose.includes(pairing.totals)) continue;
    if (pairs.length === 0 && sumsTheRound(pairing, loose, sorting)) continue;
    pairs.push(pairing);
    loose = loose.filter((column) => column !== pairing.turns && column !== pairing.totals);
  }
  const unsure = pairs.find(({ hinted, fit }) => !hinted && fit.telling < 2 && (pairs.length < 2 || loose.length > 0));
  if (unsure) {
    const { turns, totals } = unsure;
    throw question(
      totals.head.at(-1) as Cell,
      `"${totals.heading}" could be a player, or the running total of "${turns.heading}".`,
    );
  }
  AFTER_PAIRING.forEach(setAside);
  return [...pairs.map(({ turns, totals }) => ({ turns, totals })), ...loose.map((turns) => ({ turns }))];
}

/** A total of each round may by chance begin like one player's own. */
function sumsTheRound({ turns, totals, fit }: Pairing, columns: readonly Column[], { turnsIn }: Lens): boolean {
  const others = columns.filter((column) => column !== totals);
  if (others.length < 2 || fit.telling > fit.wrong + 0.5 || words.mentions(totals.heading, turns.heading)) return false;
  const unnamed = columns.filter(({ heading }) => !words.isName(heading));
  return unnamed.length === 1 && isExact(derivedFit(turnsIn(totals), others.map(turnsIn)));
}

function isNamed({ heading }: Column): boolean {
  return words.isName(heading) && !words.mentionsTotal(heading);
}

/** In a short sheet, a player's 1 may be the start of an unquoted 1,500. */
function mayBeThousands({ column, cells, clues, figures, turnsIn }: Candidate): boolean {
  const next = figures.find(({ index }) => index === column.index + 1);
  if (!next || !clues.commas || cells.length > 2 || !words.isName(column.heading)) return false;
  return cells.some((cell, at) => numberIn(cell) && /^\d{3}$/.test(turnsIn(next)[at]?.text ?? ''));
}

function isCountdown({ column, cells, others, clues, turnsIn }: Candidate): boolean {
  if ((numberIn(cells[0]) ?? 0) <= clues.target / 2) return false;
  return others.some((other) => other.index < column.index && countsDown(cells, turnsIn(other)));
}

/** Such as the year. */
function isConstant({ column, cells, clues, counter }: Candidate): boolean {
  const [first, ...rest] = cells.map(numberIn);
  if (!first || clues.running || rest.length < 2 || rest.some((figure) => figure !== first)) return false;
  return column.index < (counter?.index ?? -1) || !clues.couldScore(first);
}

function isDerived({ column, cells, others, paired, turnsIn }: Candidate): boolean {
  const from = others.filter((other) => isNamed(other) || paired.includes(other));
  if (from.length < 2) return false;
  const fit = derivedFit(cells, from.map(turnsIn), /^max/i.test(column.heading));
  // Between two players, it is more likely a third whose turns fit by chance.
  const isBetween = from.some(({ index }) => index < column.index) && from.some(({ index }) => index > column.index);
  return isExact(fit) && (!isNamed(column) || fit.telling >= (isBetween ? 4 : 2));
}

function isSpareSeat({ column, cells, others }: Candidate): boolean {
  if (!words.isPlaceholder(column.heading) || cells.length < 2 || cells.some((cell) => numberIn(cell))) return false;
  return others.some(({ heading }) => !words.isPlaceholder(heading));
}

/** Such as "Ann best". */
function isAboutAPlayer({ column: { heading }, others }: Candidate): boolean {
  return others.some(
    ({ heading: name }) => words.mentions(heading, name) && words.isRemarksHeading(heading.slice(name.length).trim()),
  );
}

/** A lone figure, set apart from the players or before the rounds' numbers, is a note such as the target. */
function isLoneNote({ column, cells, others, figures, counter, turnsIn }: Candidate): boolean {
  const gap = (column.head[0]?.x ?? 0) - (figures[figures.indexOf(column) - 1]?.head[0]?.x ?? Infinity);
  if (cells.filter(isFilled).length !== 1 || (gap <= 1 && column.index > (counter?.index ?? -1))) return false;
  return others.some((other) => turnsIn(other).filter(isFilled).length > 2);
}

function isNameless({ column, others, paired, figures }: Candidate): boolean {
  const { heading, head, index } = column;
  const previous = figures[figures.indexOf(column) - 1];
  // Straight after other figures, those with no heading may be the rest of a number that was split at its comma.
  if (heading === '') return !head.some(isFilled) && previous !== undefined && previous.index !== index - 1;
  if (words.isName(heading) || words.isPlaceholder(heading) || head.slice(0, -1).some(({ text }) => words.isName(text)))
    return false;
  return paired.length > 0 || others.some(isNamed);
}
