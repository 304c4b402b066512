import type { Profile } from './profile';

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

export const ORDINARY_DIE: Die = { name: 'Ordinary die', weights: FAIR_WEIGHTS };

/** The set of a seat that brings none. */
export function defaultDice({ dice, devilsHead }: Profile): Die[] {
  const heads = devilsHead.enabled ? devilsHead.dice : 0;
  return Array.from({ length: dice }, (_, place) =>
    place >= dice - heads ? { weights: FAIR_WEIGHTS, head: devilsHead.face } : { weights: FAIR_WEIGHTS },
  );
}

/** What is drawn on a face: its number, or the label that the rules give it. */
export function faceLabel({ faces }: Pick<Profile, 'faces'>, face: Face): string {
  return (face !== 'D' && faces?.[face - 1]) || String(face);
}

/** The chances of faces 1 to 6. */
export function chancesOf({ weights }: Die): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => (total > 0 ? weight / total : 0));
}

export function isLoaded({ weights }: Die): boolean {
  return weights.some((weight) => weight !== weights[0]);
}

export function dieName(die: Die): string {
  return die.name || (isLoaded(die) ? 'Loaded die' : die.head ? "Die with a Devil's Head" : 'Ordinary die');
}

/** "Lucky die × 2, Ordinary die × 4" */
export function setSummary(dice: readonly Die[]): string {
  const groups = [...Map.groupBy(dice, dieName)];
  return groups.map(([name, { length }]) => (length > 1 ? `${name} × ${length}` : name)).join(', ');
}

/** Of a turn played for points, by a player on the board, with no Farkle penalty. */
export interface MeanTurn {
  /** Null where a turn has no risk, and so no finite mean. */
  meanTurn: number | null;
  /** False where the scores are too fine to follow one by one, or `atLeast` holds. */
  exact: boolean;
  /** The risk is so slight that the turn had to be cut short, and its true mean is higher. */
  atLeast?: true;
}
