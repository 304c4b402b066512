import { MAX_NAME_LENGTH, MAX_SEATS } from '../../../shared/model/match';
import type { Refusal } from '../../../shared/model/result';
import { columnName } from '../../../shared/model/sheet';
import { nameKey } from '../../../shared/text/names';
import { hasSeparator } from '../table/separator';
import type { Block } from './blocks';
import { looksLikeDate } from './cells';
import type { PlayerColumns } from './column';
import type { GameDraft } from './draft';
import { isFilled, question, refusal, yOf, type Cell, type Clues } from './grid';
import { bareName, isName, isPlaceholder, isRoundHeading, roundNumber } from './headings';

interface Naming {
  /** A cell for each player. It is empty where the row has no name for them. */
  cells: Cell[];
  row: readonly Cell[];
  merit: number;
}

/** "Kierros 1", "Kierros 2" and so on. */
function countsUp(cells: readonly Cell[]): boolean {
  const numbers = cells.map(({ text }) => roundNumber(text));
  return cells.length > 1 && numbers.every((number, index) => number !== null && number === (numbers[0] ?? 0) + index);
}

function namingBy(row: readonly Cell[], players: readonly PlayerColumns[]): Naming {
  const filled = row.filter(isFilled);
  const cells = players.map(({ turns, totals }) => {
    const [own, overTotal] = [row[turns.index] as Cell, totals && row[totals.index]];
    if (isName(bareName(own.text))) return own;
    if (overTotal && isName(bareName(overTotal.text))) return overTotal;
    // A lone player's name may stand anywhere above the table.
    const [only, ...more] = filled.filter(({ text }) => isName(bareName(text)) && !isRoundHeading(text));
    return players.length === 1 && only && more.length === 0 ? only : own;
  });
  const names = new Set(
    cells
      .map(({ text }) => bareName(text))
      .filter(isName)
      .map(nameKey),
  );
  const merit = countsUp(cells) ? 0 : names.size - [...names].filter(isPlaceholder).length / 4;
  return { cells, row, merit };
}

/** Finds the row of the heading that tells the players apart. Null if none does: then the block is no game. */
export function namesOf(
  { head }: Block,
  players: readonly PlayerColumns[],
  clues: Clues,
): Pick<GameDraft, 'names' | 'problem'> | null {
  const namings = head.slice(-3).map((row) => namingBy(row, players));
  const best = namings.reduce((one, other) => (other.merit >= one.merit ? other : one));
  const lone =
    players.length === 1 && !clues.down && best.cells.every(({ text }) => text && roundNumber(text) === null);
  if (best.merit < players.length / 2 - 0.5 || (best.merit === 0 && !lone)) return null;
  // Two players called "Ann score" and "Ann points" stay two.
  const bare = best.cells.map(({ text }) => bareName(text));
  const distinct = new Set(bare.map(nameKey)).size === bare.length;
  const names = best.cells.map((cell, seat) => ({ cell, name: distinct ? (bare[seat] ?? '') : cell.text }));
  const above = namings[namings.indexOf(best) - 1];
  if (above && couldBeNames(above, best)) {
    const [cell, other] = [best.cells[0] as Cell, above.cells[0] as Cell];
    const line = clues.down ? `column and column ${columnName(other.column)}` : `row and row ${other.row + 1}`;
    return { names, problem: question(cell, `this ${line} could both be the names. Ignore one of them.`) };
  }
  const unnamed = players.find((_, seat) => !names[seat]?.name)?.turns.body.find(isFilled);
  if (!unnamed) return { names, problem: faultOfNames(names) };
  const cure =
    clues.commas && !clues.down
      ? ' If a number such as 1,500 was split at its comma, write 1500 or put it in quotes.'
      : '';
  const where = clues.down ? 'a row' : `column ${columnName(unnamed.column)}`;
  return {
    names,
    problem: refusal(unnamed, null, `"${unnamed.text}" is in ${where}, which has no player's name.${cure}`),
  };
}

/** Whether the row above is as good a row of names, as when the first round is all in unknown words. */
function couldBeNames(above: Naming, names: Naming): boolean {
  const caption = above.row.some(({ text }) => /[:#]/.test(text) || looksLikeDate(text));
  const alike = names.row.every((cell, column) => isFilled(cell) === Boolean(above.row[column]?.text));
  const headed = isRoundHeading(names.row.find(isFilled)?.text ?? '');
  return (
    above.merit === names.merit &&
    names.merit > 1 &&
    alike &&
    !caption &&
    !headed &&
    yOf(names.row) - yOf(above.row) === 1
  );
}

export function faultOfNames(names: GameDraft['names']): Refusal | undefined {
  for (const [seat, { cell, name }] of names.entries()) {
    if (seat === MAX_SEATS) return refusal(cell, null, `a match has ${MAX_SEATS} players at most.`);
    if (name.length > MAX_NAME_LENGTH) {
      return refusal(cell, `${name.slice(0, MAX_NAME_LENGTH)}…`, `a name has ${MAX_NAME_LENGTH} characters at most.`);
    }
    if (names.slice(0, seat).some((other) => nameKey(other.name) === nameKey(name))) {
      return refusal(cell, name, 'two players have this name. Give one of them another.');
    }
    if (names.length === 1 && hasSeparator(name)) {
      return refusal(cell, null, `"${name}" looks like several cells in one. Part all the cells in the same way.`);
    }
  }
  return undefined;
}
