/** One number for each lane: four vectors. */
export const LANES_BYTES = 64;
/** How many turns the kernel plays at once. */
export const LANES = { fine: LANES_BYTES / 8, rough: LANES_BYTES / 4 } as const;

/** The fields of a record for each landing that has a cell, and for each phase that one of them throws. */
export const LANDING = { bytes: 20, cell: 0, stop: 4, dice: 8, phase: 12, spent: 16 } as const;
/** `weighedAt` is the stake of the latest throw, whose worth is in the cell `thrown`. A recipe for each level follows. */
export const PHASE = { bytes: 64, weighedAt: 0, thrown: 4, recipes: 8 } as const;

/**
 * Where things lie in a kernel's memory, in bytes. A cell is a worth for each lane. The grid has a row for each stake,
 * with a cell for each stop and then one for each landing at which the turn can throw on. There the thrower's own chance
 * is less 1, so that a sure win is all zeros.
 */
export interface Layout {
  /** How many numbers make a worth. */
  width: number;
  cellBytes: number;
  rowBytes: number;
  /** The most rows that one option climbs. The top row is repeated so often. */
  longest: number;
  landings: number;
  phases: number;
  /** For each level: how far up the grid its lead is. */
  leads: number;
  /** A byte for each stake and landing: whether any turn can get there. */
  reachable: number;
  /** In: for each lane, the stake from which it may not throw on. */
  throwsBelow: number;
  /** In: for each lane, how much more a stop may be worth at a lower stake, and still count as level. */
  level: number;
  /** In and out: the row from which no stop is worth less at a higher stake. */
  orderedFrom: number;
  /** In: a cell for each stop and stake. A flat stop has only its first. */
  stops: number;
  /** Where a turn has a badge to spend: a cell for each stake and landing, as the first run left it. */
  kept: number;
  /** Out: a cell for each stake and start. */
  entries: number;
  /** The top row. A turn of any length ends here, so it can stay as it is from turn to turn. */
  top: number;
  end: number;
}
