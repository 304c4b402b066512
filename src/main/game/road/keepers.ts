import type { TavernTable } from '../../../shared/model/badge';
import type { OpponentId } from '../../../shared/model/match';
import type { TableOnRoad } from '../../../shared/model/road';
import { Refusal } from '../../../shared/model/result';
import keepers from '../../../../rules/road/keepers.json';
import { tavernTables } from '../dice/badgeCatalogue';

/** Dice are named as in the catalogue, and badges by their ids there. */
export interface Keeper extends Pick<TableOnRoad, 'about' | 'says'> {
  name: string;
  table: TavernTable;
  style: OpponentId;
  /** Ordinary dice fill the set. */
  dice: readonly string[];
  /** Hides the dice, and in half of all matches brings ordinary ones instead. */
  cheats?: boolean;
  badge?: string;
  /** A die, for the first win. */
  prize?: string;
}

/** In the order of the road, which is that of the wagers. */
export const KEEPERS: readonly Keeper[] = tavernTables
  .toSorted((a, b) => a.wager - b.wager)
  .map((table) => ({ ...(keepers as Record<string, Omit<Keeper, 'table'>>)[table.name]!, table }));

/** What the room gives for a match with no error. */
export function tipAt({ wager }: TavernTable): number {
  return Math.ceil(wager / 2);
}

export function keeperOf(table: string): Keeper {
  const keeper = KEEPERS.find((other) => other.table.name === table);
  if (!keeper) throw new Refusal('no-such-table', `The road has no table called ${table}.`);
  return keeper;
}
