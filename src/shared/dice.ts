export const PIPS = [1, 2, 3, 4, 5, 6] as const;
export type Pip = (typeof PIPS)[number];

/** `D` is the Devil's Head. */
export const FACES = [...PIPS, 'D'] as const;
export type Face = (typeof FACES)[number];

export interface Die {
  name?: string;
  /** The relative chances of faces 1 to 6. */
  weights: readonly number[];
  /** The face that a Devil's Head replaces. */
  head?: Pip;
  /** `#rrggbb`. It changes only how the die looks. */
  colour?: string;
}

export const FAIR_WEIGHTS: readonly number[] = [1, 1, 1, 1, 1, 1];
