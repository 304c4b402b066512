import { nameKey } from '../text/names';
import type { MatchView } from './view';

/** Somebody in a match whom a guest can be: a player, or one member of a team. */
export interface Person {
  /** Two teams may each have an Ann, who are then "Ann (Reds)" and "Ann (Blues)". */
  name: string;
  seat: number;
  /** Their name within the team. */
  member: string | null;
}

type Seated = Pick<MatchView, 'seats'> | null | undefined;

export function samePerson(one: string | null | undefined, other: string | null | undefined): boolean {
  return typeof one === 'string' && typeof other === 'string' && nameKey(one) === nameKey(other);
}

export function peopleIn(match: Seated): Person[] {
  const people = (match?.seats ?? []).flatMap(({ name, opponent, members }, seat): Person[] => {
    if (opponent) return [];
    return members.length > 0
      ? members.map((member) => ({ name: member, seat, member }))
      : [{ name, seat, member: null }];
  });
  const alike = Map.groupBy(people, ({ name }) => nameKey(name));
  return people.map((person) =>
    person.member !== null && alike.get(nameKey(person.name))!.length > 1
      ? { ...person, name: `${person.name} (${match!.seats[person.seat]!.name})` }
      : person,
  );
}

export function personCalled(match: Seated, name: string | null | undefined): Person | undefined {
  return peopleIn(match).find((person) => samePerson(person.name, name));
}

/** Whoever is to throw, unless that is the computer. */
export function personToPlay(match: Pick<MatchView, 'seats' | 'turn'>): Person | undefined {
  return peopleIn(match).find(({ seat, member }) => seat === match.turn?.seat && member === match.turn.member);
}
