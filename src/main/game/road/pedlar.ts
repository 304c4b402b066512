import type { Tier } from '../../../shared/model/badge';
import type { Item, Ware } from '../../../shared/model/road';
import { itemsOf, takeOut } from './items';
import { KEEPERS } from './keepers';
import type { Ledger } from './ledger';

/** What each die adds to the mean turn, in points, by its name. */
export type DieWorths = Readonly<Record<string, number>>;

/** From when so many tables have been beaten. */
const DICE: readonly [beaten: number, die: string][] = [
  [0, 'Shrinking die'],
  [0, "Cautious cheater's die"],
  [3, 'Lucky die'],
  [6, 'Painted die'],
  [9, 'Favourable die'],
];
/** Of each kind. Like dice help one another, and a set of few kinds is quick to judge. */
const IN_STOCK = 3;

/** Never sold out, so that a lost badge bars no table for good. */
const BADGES = ['headstart', 'resurrection', 'doppelganger'];
const BADGE_PRICES: Record<Tier, number> = { tin: 2, silver: 20, gold: 60 };

export const ROAD_DICE: readonly string[] = [
  ...new Set([...DICE.map(([, die]) => die), ...KEEPERS.flatMap(({ prize }) => prize ?? [])]),
];

/** A set has room for only six, so a die that is twice as good costs four times as much. */
function priced(item: Item, worths: DieWorths): Ware {
  if ('badge' in item) return { ...item, price: BADGE_PRICES[item.badge.tier], worth: null };
  const worth = Math.max(0, worths[item.id] ?? 0);
  return { ...item, price: Math.max(2, Math.round(worth ** 2 / 150)), worth };
}

export function stockOf({ beaten, bought }: Ledger, worths: DieWorths): Ware[] {
  const dice = DICE.flatMap(([from, name]) => (from <= beaten ? Array<string>(IN_STOCK).fill(name) : []));
  for (const id of bought) takeOut(dice, id);
  // The next table's tier is on show as soon as that table is open.
  const tiers = new Set(KEEPERS.slice(0, beaten + 1).flatMap(({ table }) => table.tier ?? []));
  const badges = [...tiers].flatMap((tier) => BADGES.map((kind) => `${tier}-${kind}`));
  return bestFirst(itemsOf([...dice, ...badges]).map((item) => priced(item, worths)));
}

/** The pedlar pays half. */
export function bagOf({ bag }: Ledger, worths: DieWorths): Ware[] {
  const wares = bestFirst(itemsOf(bag).map((item) => priced(item, worths)));
  return wares.map((ware) => ({ ...ware, price: Math.floor(ware.price / 2) }));
}

function bestFirst(wares: readonly Ware[]): Ware[] {
  return wares.toSorted((a, b) => (b.worth ?? -1) - (a.worth ?? -1) || b.price - a.price || a.id.localeCompare(b.id));
}
