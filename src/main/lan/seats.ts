import { peopleIn, personCalled } from '../../shared/model/people';
import type { SharedTable } from '../../shared/protocol/guest';

/** -1 if nobody of that name is in the match. */
export function seatOf({ match }: SharedTable, player: string | null): number {
  return personCalled(match, player)?.seat ?? -1;
}

export function peopleAt({ match }: SharedTable): string[] {
  return peopleIn(match).map(({ name }) => name);
}

/** What each person of one and the same match is called now. */
export function renamesBetween(before: SharedTable, after: SharedTable): Map<string, string> {
  const [was, is] = [peopleAt(before), peopleAt(after)];
  if (before.match?.id !== after.match?.id || was.length !== is.length) return new Map();
  return new Map(was.map((name, index) => [name, is[index]!]));
}
