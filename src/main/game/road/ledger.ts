import type { ReadEntry } from '../../../shared/model/entries';
import type { Road, Winnings } from '../../../shared/model/road';
import { itemsOf, takeOut } from './items';
import { KEEPERS } from './keepers';

const FIRST_PURSE = 15;

export const ROAD_DEEDS = ['wager', 'reckoning', 'purchase', 'sale'] as const;

/** Where a player stands on the road. */
export interface Ledger extends Pick<Road, 'purse' | 'inPlay' | 'played'> {
  /** The ids of the items owned, one for each. */
  bag: string[];
  /** Those ever bought, less those sold back. */
  bought: string[];
  /** How many tables, from the first, have been beaten. */
  beaten: number;
}

/**
 * Adds up a player's entries, oldest first. A wager leaves the purse as it is laid, and only a won match brings it
 * back: so one that is left, or deleted, is lost. The purse never goes below nothing.
 */
export function ledgerOf(entries: readonly ReadEntry[]): Ledger {
  const ledger: Ledger = { purse: FIRST_PURSE, bag: [], bought: [], beaten: 0, inPlay: null, played: [] };
  const { bag, bought, played } = ledger;
  const winnings = new Map<string, Winnings>();
  const beaten = new Set<string>();
  const pay = (groschen: number): void => void (ledger.purse = Math.max(0, ledger.purse + groschen));

  function settle({ table, match, groschen, badge, outcome }: ReadEntry & { type: 'wager' }): void {
    const keeper = KEEPERS.find((other) => other.table.name === table);
    if (!keeper) return;
    const won = outcome?.won === true && outcome.finished;
    // The first win pays double, which buys a second try at the next table.
    const wager = won ? keeper.table.wager * (beaten.has(table) ? 1 : 2) : 0 - groschen;
    pay(wager);
    if (outcome && !outcome.finished) return void (ledger.inPlay ??= { match, table });
    const gained = won ? itemsOf([keeper.badge, beaten.has(table) ? undefined : keeper.prize]) : [];
    const lost = !won && badge && takeOut(bag, badge) ? itemsOf([badge]) : [];
    bag.push(...gained.map(({ id }) => id));
    if (won) beaten.add(table);
    const result = { match, table, won, wager, extra: 0, gained, lost };
    winnings.set(match, result);
    played.push(result);
  }

  for (const entry of entries) {
    if (entry.type === 'wager') settle(entry);
    else if (entry.type === 'reckoning') {
      pay(entry.groschen);
      const result = winnings.get(entry.match);
      if (result) result.extra += entry.groschen;
    } else if (entry.type === 'purchase') {
      pay(-entry.groschen);
      bag.push(entry.ware);
      bought.push(entry.ware);
    } else if (entry.type === 'sale' && takeOut(bag, entry.ware)) {
      pay(entry.groschen);
      takeOut(bought, entry.ware);
    }
  }
  ledger.beaten = KEEPERS.findLastIndex(({ table }) => beaten.has(table.name)) + 1;
  return ledger;
}
