import type { MatchPlan } from '../../../shared/protocol/channels/match';
import type { OpponentId, SeatSetup } from '../../../shared/model/match';
import { nameKey } from '../../../shared/text/names';
import { OPPONENTS } from '../../../shared/model/opponents';
import { targetOf, type Profile } from '../../../shared/model/profile';
import { formatPoints } from '../../../shared/text/words';

export interface PlannedSeat extends SeatSetup {
  /** The saved set that its dice came from. */
  setId?: string;
}

const PERSON = 'Player';
export const USUAL_OPPONENT: OpponentId = 'steady';

/** One person against the computer. */
export function firstSeats(name: string = PERSON): PlannedSeat[] {
  return [{ name }, computerSeat([{ name }])];
}

/** `name`, or else the first of "name 2", "name 3"… that nobody at the table has. */
function freeName(name: string, seats: readonly PlannedSeat[]): string {
  const taken = new Set(seats.map((seat) => nameKey(seat.name)));
  let free = name;
  for (let number = 2; taken.has(nameKey(free)); number++) free = `${name} ${number}`;
  return free;
}

export function personSeat(others: readonly PlannedSeat[]): PlannedSeat {
  return { name: freeName(PERSON, others) };
}

export function computerSeat(others: readonly PlannedSeat[], opponent: OpponentId = USUAL_OPPONENT): PlannedSeat {
  return { name: freeName(OPPONENTS[opponent].name, others), opponent };
}

export function nameProblem(seats: readonly PlannedSeat[], index: number): string | null {
  const keys = seats.map(({ name }) => nameKey(name));
  if (!keys[index]) return 'Enter a name.';
  return keys.indexOf(keys[index]) < index ? 'Another player has this name.' : null;
}

/** Where a member of a team has no name, or that of another. */
export function memberProblem({ members = [] }: PlannedSeat, index: number): string | null {
  return nameProblem(
    members.map((name) => ({ name })),
    index,
  );
}

export function teamSeat(others: readonly PlannedSeat[]): PlannedSeat {
  return { name: freeName('Team', others), members: ['Member 1', 'Member 2'] };
}

export function nextMember(members: readonly string[]): string {
  const taken = members.map(nameKey);
  let number = members.length + 1;
  while (taken.includes(nameKey(`Member ${number}`))) number++;
  return `Member ${number}`;
}

/** A badge's head start counts too. */
export function headStartProblem({ headStart = 0, badge }: PlannedSeat, profile: Profile): string | null {
  const target = targetOf(profile) ?? Infinity;
  const worn = profile.badges && badge?.effect === 'head-start' ? badge.points : 0;
  if (headStart + worn < target) return null;
  return `${worn > 0 ? `With the badge's ${formatPoints(worn)}, it must` : 'Must'} be below ${formatPoints(target)}.`;
}

/** Leaves out what these rules, or real dice, have no use for. */
export function seatUnder(seat: PlannedSeat, profile: Profile, kind: MatchPlan['kind']): SeatSetup {
  const { name, opponent, headStart, members, badge, setId, ...ownDice } = seat;
  return {
    name,
    ...(opponent && { opponent }),
    ...(headStart && { headStart }),
    ...(members && { members }),
    ...(profile.badges && badge && { badge }),
    ...(profile.loadedDice && kind === 'virtual' && ownDice),
  };
}
