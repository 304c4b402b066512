import type { Pip } from './dice';

export const HOT_DICE_MODES = ['off', 'optional', 'forced', 'bonus-roll', 'safe-bonus-roll'] as const;
export type HotDiceMode = (typeof HOT_DICE_MODES)[number];

export const ENDINGS = ['first-to-target', 'equal-turns', 'one-last-turn'] as const;
export type Ending = (typeof ENDINGS)[number];

export const MAX_POINTS = 1_000_000;

export type MoreOfAKind = 'double' | 'add' | 'none' | { extraDie: number } | { 4: number; 5: number; 6: number };

export interface CustomCombination {
  name: string;
  dice: Pip[];
  points: number;
}

export interface FarklePenalty {
  after: number;
  points: number;
  floor: number;
}

/** A set of house rules with every default filled in. A value of 0 turns a combination off. */
export interface Profile {
  format: 1;
  name: string;
  description: string;
  dice: number;
  scoring: {
    singles: Partial<Record<Pip, number>>;
    triples: Record<Pip, number>;
    moreOfAKind: MoreOfAKind;
    straights: Record<'1-5' | '2-6' | '1-6', number>;
    threePairs: number;
    fourAndPair: number;
    twoTriples: number;
    fullHouse: number;
    nothing: number;
    custom: CustomCombination[];
  };
  turn: {
    hotDice: HotDiceMode;
    keep: 'any' | 'all';
    openingScore: number;
    minimumBank: number;
    farklePenalty: FarklePenalty | null;
  };
  end: { target: number; mode: Ending; tie: 'shared' | 'play-off' };
  devilsHead: { enabled: boolean; dice: number; joins: 'any' | 'of-a-kind'; minRealDice: number };
  loadedDice: boolean;
}
