import type { Face, Pip } from './dice';

export const TIERS = ['tin', 'silver', 'gold'] as const;
export type Tier = (typeof TIERS)[number];

export const MAX_BADGE_USES = 9;

/** Used on a throw that lies on the table. With `onFarkle: false`, not on one that scores nothing. */
type OnThrow = { uses: number; onFarkle?: boolean } & (
  | { effect: 'rethrow'; dice: number; alike?: boolean }
  | { effect: 'set-face'; face: Face }
  | { effect: 'extra-die' }
  | { effect: 'second-throw' }
);

type WithKeep = { uses: number } & ({ effect: 'double-keep' } | { effect: 'boost-bank'; percent: number });

type AlwaysOn =
  | { effect: 'head-start'; points: number }
  | { effect: 'combination'; dice: Pip[]; points: number }
  | { effect: 'multiply-set'; face: Pip; times: number }
  | { effect: 'defence' };

export type Badge = {
  /** In the catalogue, or in the owner's box. */
  id?: string;
  name: string;
  tier: Tier;
  /** Its figure is a guess, and not from the game's own tables. */
  assumed?: boolean;
} & (OnThrow | WithKeep | AlwaysOn);

/** A table of Kingdom Come: Deliverance II. */
export interface TavernTable {
  name: string;
  /** Both players wear a badge of this tier. */
  tier: Tier | null;
  target: number;
  /** In groschen. */
  wager: number;
}

/** For the whole match. A badge that is always on has none. */
export function usesOf(badge: Badge | null | undefined): number {
  return badge && 'uses' in badge ? badge.uses : 0;
}

/** Whether it changes what the dice of every turn are worth, and so which dice are best. */
export function changesScoring(badge: Badge): boolean {
  return badge.effect === 'combination' || badge.effect === 'multiply-set';
}
