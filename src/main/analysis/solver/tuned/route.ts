/** Is given the choices of rungs from `first` up to `end`, which add up to `sum`. `top` is the front's `solvedAbove`. */
export type BatchVisitor = (choices: readonly number[], first: number, end: number, sum: number, top: number) => void;

/** How far a sweep has come. */
export interface Front {
  /** Of the rungs that are being solved. */
  sum: number;
  /** This sweep has solved every higher sum than this, as far along it as a fall can look. */
  solvedAbove: number;
  /** The lowest sum that earlier sweeps came to. */
  solvedFrom: number;
}

/** One thread's way through the choices of rungs, from the highest sum down. Other threads may take some of them. */
export interface Route {
  /**
   * Goes through the sweep with this number, as far as the sum `lowest`, and tells how many slots lie behind it. It
   * returns once every thread's part is done, or false if the job ends first.
   */
  sweep(sweep: number, lowest: number, onSlots?: (slots: number) => void): boolean;
}
