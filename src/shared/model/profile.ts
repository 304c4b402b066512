import type { Pip } from './dice';

export const HOT_DICE_MODES = ['off', 'optional', 'forced', 'bonus-roll', 'safe-bonus-roll'] as const;
export type HotDiceMode = (typeof HOT_DICE_MODES)[number];

export const ENDINGS = ['first-to-target', 'equal-turns', 'one-last-turn', 'rounds'] as const;
export type Ending = (typeof ENDINGS)[number];

export const MAX_POINTS = 1_000_000;
export const MAX_DICE = 10;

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

export interface SpecialThrow {
  name: string;
  count: number;
  faces: Pip[];
  firstThrow: boolean;
  effect: 'farkle' | 'wins' | 'out';
}

export interface Piggyback {
  after: 'bank' | 'farkle';
  stake: 'all' | number;
  onBoardOnly: boolean;
}

export interface Barrel {
  at: number;
  tries: number;
  points: number;
}

/** A set of house rules with every default filled in. A value of 0 turns a combination off. */
export interface Profile {
  /** The lowest that holds these rules. */
  format: 1 | 2;
  name: string;
  description: string;
  dice: number;
  /** Six labels, drawn in place of pips. */
  faces: string[] | null;
  scoring: {
    singles: Partial<Record<Pip, number>>;
    triples: Record<Pip, number>;
    moreOfAKind: MoreOfAKind;
    straights: Record<'1-5' | '2-6' | '1-6', number>;
    threePairs: number;
    fourAndPair: number;
    twoTriples: number;
    fullHouse: number | { triplePlus: number };
    nothing: number;
    custom: CustomCombination[];
    ofAKind: Partial<Record<4 | 5 | 6, Partial<Record<Pip, number>>>>;
    lastPair: number;
    addOn: 'off' | 'extend' | { each: number };
  };
  specialThrows: SpecialThrow[];
  turn: {
    hotDice: HotDiceMode;
    keep: 'any' | 'all';
    openingScore: number;
    minimumBank: number;
    farklePenalty: FarklePenalty | null;
    staysOnBoard: boolean;
    afterTriple: 'free' | 'throw-on' | 'clear';
    secondChance: boolean;
    fullSetPenalty: number;
    piggyback: Piggyback | null;
    bankMultiple: number;
    mostDiceLeft: number | null;
    minimumWaivedAt: number | null;
    beatPrevious: boolean;
  };
  /** A pit is its lowest and its highest score. */
  totals: { pits: number[][]; barrel: Barrel | null; resets: number[]; overtaking: number };
  end: {
    target: number;
    mode: Ending;
    tie: 'shared' | 'play-off';
    exact: 'off' | 'lose-turn' | 'to-lowest';
    rounds: number | null;
  };
  devilsHead: {
    enabled: boolean;
    dice: number;
    joins: 'any' | 'of-a-kind';
    minRealDice: number;
    face: Pip;
    alone: number;
  };
  loadedDice: boolean;
  badges: boolean;
}

/** The score that brings on the end, or null in a match of rounds alone. */
export function targetOf({ end }: Profile): number | null {
  return end.mode === 'rounds' ? null : end.target;
}
