/** Is given the choices of rungs from `first` up to `end`, which add up to `sum`. It returns whether to go on. */
export type BatchVisitor = (choices: readonly number[], first: number, end: number, sum: number) => boolean;

/** How far a sweep has come. */
export interface Front {
  /** Of the rungs that are being solved. */
  sum: number;
  /** This sweep has solved every higher sum than this, as far along it as a fall can look. */
  solvedAbove: number;
  /** The lowest sum that earlier sweeps came to. */
  solvedFrom: number;
}

/** Every choice of rungs whose sum is from `top` down to `bottom`, in tiles for threads to take. */
export interface Band {
  readonly top: number;
  readonly bottom: number;
  /** No tile needs a later one. */
  readonly tiles: number;
  /** How many slots of the table it fills. */
  readonly slots: number;
  /** It goes no lower than the sum `lowest`. */
  moveTo(top: number, lowest: number): void;
  everyBatch(tile: number, visit: BatchVisitor): boolean;
}
