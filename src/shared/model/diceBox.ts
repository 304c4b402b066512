import type { Die, MeanTurn } from './dice';

export const MAX_DICE_NAME_LENGTH = 80;
export const MAX_DICE_LIST_BYTES = 256 * 1024;
/** More of one die than this could never be thrown together. */
export const MOST_OF_ONE_DIE = 6;

/** A die of the catalogue (`kcd2/Lucky die`) or one that the user made. */
export interface BoxDie extends Die {
  id: string;
  name: string;
}

/** A set holds copies of its dice, so it outlives them. */
export interface SavedSet {
  id: string;
  name: string;
  dice: Die[];
}

export interface DiceBox {
  /** How many of each die the user owns, by its id. */
  owned: Record<string, number>;
  /** The user's own making. */
  dice: BoxDie[];
  sets: SavedSet[];
}

export interface Catalogue {
  caveats: string[];
  games: {
    id: string;
    name: string;
    credit: string;
    caveat: string;
    /** The game's dice tables, with the score that wins at each. */
    tables: { name: string; target: number }[];
    dice: BoxDie[];
  }[];
}

/** What a set is worth under some rules. */
export interface Rating extends MeanTurn {
  /** Of a throw of the full set. */
  farkle: number;
}

export interface RatedSet extends Rating {
  dice: Die[];
}

/** The best sets found so far. */
export interface Ranking {
  sets: RatedSet[];
  /** How many sets have been rated, and how many the collection can make. */
  rated: number;
  total: number;
  /** Whether the search means to rate every set. */
  whole: boolean;
  /** Every set has been rated exactly, so none is better. */
  proved: boolean;
}

/** A set's chance of beating another. A shared win counts as a half. */
export interface SetChances {
  /** When it throws first, and when it throws second. */
  first: number;
  second: number;
  exact: boolean;
}

/** What the throws so far say of a secret set. */
export interface Suspicion {
  seat: number;
  /** How many times likelier the throws are with loaded dice than with fair ones. */
  factor: number;
  /** The highest that the factor has been. At `ACCUSING_FACTOR` the accusation stands. */
  peak: number;
  throws: number;
  /** How often faces 1 to 6 came up. A Head counts as the 1 that it replaces. */
  faces: number[];
}

/** Fair dice ever reach it with a chance of at most one in this many. */
export const ACCUSING_FACTOR = 100;

/** A secret set, once the match is over. */
export interface Reveal extends RatedSet {
  seat: number;
  loaded: boolean;
  /** The default set, which it passed for. */
  ordinary: Rating;
  suspicion: Suspicion;
}

/** Why a set will make a strange game, if it will. */
export function ratingWarning({ meanTurn, farkle, atLeast }: Rating): string | null {
  if (atLeast) return 'These dice have so little risk that a turn cannot be followed to its end.';
  if (meanTurn === null) return 'These dice need never Farkle: a turn can go on at no risk, so its mean has no bound.';
  if (farkle >= 1 - 1e-12) return 'These dice can never score.';
  if (meanTurn < 1e-9) return 'These dice can never bank anything under these rules.';
  return farkle === 0 ? 'A throw of all these dice can never Farkle.' : null;
}

/** Every die owned, as often as it is owned. */
export function diceOwned(box: DiceBox, catalogue: readonly BoxDie[]): Die[] {
  return [...box.dice, ...catalogue].flatMap((die) => Array<Die>(box.owned[die.id] ?? 0).fill(withoutId(die)));
}

/** A die as a set holds it. */
export function withoutId({ id, ...die }: BoxDie): Die {
  return die;
}
