import type { MatchPlan } from '../../../shared/protocol/channels/match';
import type { OpponentId, SeatSetup } from '../../../shared/model/match';
import { nameKey } from '../../../shared/text/names';
import { OPPONENTS } from '../../../shared/model/opponents';
import type { Profile } from '../../../shared/model/profile';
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

export function headStartProblem({ headStart = 0 }: PlannedSeat, target: number): string | null {
  return headStart >= target ? `Must be below ${formatPoints(target)}.` : null;
}

/** Leaves out what these rules, or real dice, have no use for. */
export function seatUnder(seat: PlannedSeat, profile: Profile, kind: MatchPlan['kind']): SeatSetup {
  const { name, opponent, headStart, setId, ...ownDice } = seat;
  return {
    name,
    ...(opponent && { opponent }),
    ...(headStart && { headStart }),
    ...(profile.loadedDice && kind === 'virtual' && ownDice),
  };
}
