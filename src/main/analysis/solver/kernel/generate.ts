import { isOpenBank } from '../game';
import type { TurnPart } from '../turn/turnPart';
import { LANDING, LANES_BYTES, PHASE, type Layout } from './layout';
import { Recipe, type KernelGrid } from './Recipe';
import { NEVER, RecipeBook } from './RecipeBook';
import type { Precision } from './wasm';

/** As a share of what one throw of the best hand gains, short of the full set. */
const LEAD_PER_LEVEL = 0.42;

/** After so many stakes in a row at which a turn can come to every landing, no more are worth ruling out. */
const FULL_ROWS = 4;

/** One turn, ready to compile. It is plain data. */
export interface Kernel {
  part: TurnPart;
  layout: Layout;
  precision: Precision;
  mostRows: number;
  /** The landings that have a cell, and the phases that have a record. */
  landings: number[];
  phases: number[];
  /** The highest level of its recipes. */
  mostDice: number;
  /** The kinds of entry in its recipes. */
  kinds: number[];
  /** What its memory starts with. */
  tables: Uint8Array;
}

/** `mostRows` counts the top row too. The turn can begin at the first `entries` stakes. */
export function generateKernel(
  part: TurnPart,
  width: number,
  precision: Precision,
  mostRows: number,
  entries: number,
): Kernel {
  const { points, lands, next, stop, stops, dice } = part;
  const scored = new Uint8Array(next.length);
  let longest = 1;
  for (let option = 0; option < points.length; option++) {
    if (points[option]! > 0) scored[lands[option]!] = 1;
    longest = Math.max(longest, Math.min(points[option]!, mostRows));
  }
  const landings = [...next.keys()].filter((landing) => scored[landing] && next[landing]! >= 0);
  const phases = [...new Set([...part.starts, ...landings.map((landing) => next[landing]!)])];
  // The cell after the stops is for landings that have none.
  const stopCells = stops.length + (landings.some((landing) => stop[landing]! < 0) ? 1 : 0);
  const cellOf = stop.slice();
  landings.forEach((landing, index) => (cellOf[landing] = stopCells + index));
  const mostDice = Math.max(...phases.map((phase) => dice[phase]!));
  const leads = leadsOf(part, mostDice, longest);
  const grid: KernelGrid = { part, cellsInRow: stopCells + landings.length, longest, cellOf, mostDice, leads };

  const cellBytes = width * LANES_BYTES;
  const book = new RecipeBook(cellBytes, precision);
  const hasLesser = hasLesserKeeps(part);
  const recipes = phases.map((phase) => {
    // No throw leaves more dice than it had, but for hot dice, so the higher levels are all alike.
    const addresses: number[] = [];
    for (let level = 0; level <= dice[phase]!; level++) {
      addresses.push(level === 1 && !hasLesser ? addresses[0]! : book.add(new Recipe(grid, phase, level)));
    }
    return Array.from({ length: mostDice + 1 }, (_, level) => addresses[Math.min(level, dice[phase]!)]!);
  });

  let end = 0;
  function take(bytes: number): number {
    const start = end;
    end += Math.ceil(bytes / LANES_BYTES) * LANES_BYTES;
    return start;
  }
  const rowBytes = grid.cellsInRow * cellBytes;
  take(book.bytes);
  const places = {
    landings: take(landings.length * LANDING.bytes),
    phases: take(phases.length * PHASE.bytes),
    leads: take(leads.length * 4),
    reachable: take(mostRows * landings.length),
    throwsBelow: take(LANES_BYTES),
    level: take(LANES_BYTES),
    orderedFrom: take(4),
    stops: take(stops.length * mostRows * cellBytes),
    kept: take(part.spent.includes(true) ? mostRows * landings.length * cellBytes : 0),
    entries: take(entries * part.starts.length * cellBytes),
  };
  const thrown = take(phases.length * cellBytes);
  take(book.spareCells * cellBytes + mostRows * rowBytes);
  const top = take((longest + 1) * rowBytes);
  const layout: Layout = { width, cellBytes, rowBytes, longest, ...places, top, end };

  const tables = new Uint8Array(new SharedArrayBuffer(layout.throwsBelow));
  const write = (address: number, ...fields: number[]): void => new Int32Array(tables.buffer, address).set(fields);
  tables.set(book.contents());
  write(layout.leads, ...leads.map((rows) => rows * rowBytes));
  landings.forEach((landing, index) => {
    const ending = stops[stop[landing]!];
    write(
      layout.landings + index * LANDING.bytes,
      cellOf[landing]! * cellBytes,
      (ending ? stop[landing]! : stops.length) * cellBytes,
      ending && isOpenBank(ending) ? dice[next[landing]!]! : NEVER,
      layout.phases + phases.indexOf(next[landing]!) * PHASE.bytes,
      +part.spent[next[landing]!]!,
    );
  });
  recipes.forEach((levels, at) => write(layout.phases + at * PHASE.bytes, 0, thrown + at * cellBytes, ...levels));
  const reachable = tables.subarray(layout.reachable, layout.reachable + mostRows * landings.length).fill(1);
  if (entries === 1) clearUnreachable(part, landings, mostRows, reachable);
  return { part, layout, precision, mostRows, landings, phases, mostDice, kinds: [...book.kinds].sort(), tables };
}

/** The leads are a guess, which only decides how fast the kernel is: a turn that has a wider one goes down a level. */
function leadsOf(
  { dice, firstGroup, firstOption, chance, points }: TurnPart,
  mostDice: number,
  longest: number,
): number[] {
  let gain = 0;
  dice.forEach((count, phase) => {
    let mean = 0;
    for (let group = firstGroup[phase]!; count < mostDice && group < firstGroup[phase + 1]!; group++) {
      mean += chance[group]! * points[firstOption[group]!]!;
    }
    gain = Math.max(gain, mean);
  });
  return Array.from({ length: mostDice + 1 }, (_, level) => {
    const lead = Math.ceil(gain * LEAD_PER_LEVEL * (mostDice + 1 - level));
    return level > 1 && lead < longest ? lead : 0;
  });
}

/** Whether some throw has two options with one landing. If none has, the first level has nothing to prune. */
function hasLesserKeeps({ firstOption, lands, next }: TurnPart): boolean {
  const lastGroup = new Int32Array(next.length).fill(-1);
  for (let group = 0, option = 0; option < lands.length; option++) {
    if (option === firstOption[group + 1]) group++;
    if (lastGroup[lands[option]!] === group) return true;
    lastGroup[lands[option]!] = group;
  }
  return false;
}

function clearUnreachable(part: TurnPart, landings: readonly number[], rows: number, marks: Uint8Array): void {
  const { phases, starts, firstGroup, firstOption, points, lands, next } = part;
  const leads = phases.map((_, phase) => {
    const distinct = new Set<number>();
    for (let option = firstOption[firstGroup[phase]!]!; option < firstOption[firstGroup[phase + 1]!]!; option++) {
      if (next[lands[option]!]! >= 0 && points[option]! < rows)
        distinct.add(points[option]! * next.length + lands[option]!);
    }
    return Int32Array.from(distinct);
  });
  const landed = new Uint8Array(2 * rows * next.length);
  for (let row = 0, at = 0, full = 0; row < rows && full < FULL_ROWS; row++, at += next.length) {
    const throwFrom = (phase: number): void => {
      for (const lead of leads[phase]!) landed[at + lead] = 1;
    };
    if (row === 0) starts.forEach(throwFrom);
    // An option worth no points leads to an earlier landing.
    for (let landing = next.length - 1; landing >= 0; landing--) if (landed[at + landing]) throwFrom(next[landing]!);
    landings.forEach((landing, index) => (marks[row * landings.length + index] = landed[at + landing]!));
    full = landings.every((landing) => landed[at + landing]) ? full + 1 : 0;
  }
}
