import type { SharedTable } from '../../shared/protocol/guest';
import { nameKey } from '../../shared/text/names';

export function samePlayer(one: string | null, other: string | null): boolean {
  return one !== null && other !== null && nameKey(one) === nameKey(other);
}

/** -1 if no person of that name is in the match. */
export function seatOf({ match }: SharedTable, player: string | null): number {
  return match?.seats.findIndex(({ name, opponent }) => !opponent && samePlayer(name, player)) ?? -1;
}

export function peopleAt({ match }: SharedTable): string[] {
  return match?.seats.flatMap(({ name, opponent }) => (opponent ? [] : [name])) ?? [];
}

/** What each player of one and the same match is called now. */
export function renamesBetween({ match: before }: SharedTable, { match: after }: SharedTable): Map<string, string> {
  if (!before || before.id !== after?.id) return new Map();
  return new Map(before.seats.map(({ name }, seat) => [name, after.seats[seat]?.name ?? name]));
}
