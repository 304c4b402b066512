import type { MatchSetup, OpponentId } from '../../../shared/match';
import { Refusal } from '../../../shared/result';
import type { Opponent } from './opponent';
import { steady } from './steady';

/** The opponent for each seat of a match; a seat that a person plays has none. */
export async function opponentsOf({ seats }: MatchSetup): Promise<(Opponent | undefined)[]> {
  return seats.map(({ opponent }) => opponent && opponentCalled(opponent));
}

function opponentCalled(id: OpponentId): Opponent {
  if (id !== 'steady') throw new Refusal('no-such-opponent', `There is no opponent called "${id}".`);
  return steady;
}
