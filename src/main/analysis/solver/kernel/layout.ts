/** How many turns the kernel plays at once, two to a vector. */
export const LANES = 8;
/** One chance for each lane. */
export const CELL = LANES * 8;

/** The offset in a cell of each vector that holds one of its first `lanes`. */
export function vectorsOf(lanes: number): number[] {
  return Array.from({ length: Math.ceil(lanes / 2) }, (_, vector) => vector * 16);
}

/**
 * Where things lie in a kernel's memory, in bytes. The grid has a row for each stake, and the row has a cell for each
 * hand that a keep can leave, with hot dice first. Its last cell is the worth of ending the turn at that stake.
 * A worth is a chance of winning less 1, so that a sure win is 0.
 */
export interface Layout {
  hands: number;
  rowBytes: number;
  mostRows: number;
  /** How many rows of sure wins lie past the last stake. */
  step: number;
  /** In: a cell with the worth of a Farkle. */
  farkle: number;
  /** In: a cell for each stake, with the chance of winning on banking it. */
  banks: number;
  /** A cell for each hand, with the worth of its latest throw. The full set's is the result. */
  thrown: number;
  /** A byte for each stake and hand: whether any turn can get there. */
  reachable: number;
  /** The first row of sure wins. A turn of any length ends here, so those rows stay as they are. */
  top: number;
  end: number;
}

/** The recipes lie from address 0. They keep their maxima in the `spareCells` under the row being worked out. */
export function layoutOf(
  hands: number,
  mostRows: number,
  step: number,
  recipeBytes: number,
  spareCells: number,
): Layout {
  const aligned = (bytes: number): number => Math.ceil(bytes / CELL) * CELL;
  const rowBytes = hands * CELL;
  const reachable = recipeBytes;
  const farkle = aligned(reachable + mostRows * hands);
  const thrown = farkle + CELL;
  const banks = thrown + rowBytes;
  const top = banks + (mostRows + spareCells) * CELL + mostRows * rowBytes;
  return {
    hands,
    rowBytes,
    mostRows,
    step,
    farkle,
    banks,
    thrown,
    reachable,
    top,
    end: top + (step + 1) * rowBytes,
  };
}
