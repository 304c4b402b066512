import type { MatchSetup, OpponentId } from '../../../shared/match';
import { estimateJudge } from '../estimate/estimateJudge';
import type { Judge } from '../judge';
import { novice } from './novice';
import type { Opponent } from './opponent';
import { perfect } from './perfect';
import { steady } from './steady';
import { cautious, reckless } from './tempers';

/** Only `perfect` asks the judge. */
export function opponentCalled(id: OpponentId, judge: Judge): Opponent {
  return id === 'perfect' ? (state) => perfect(judge, state) : { steady, cautious, reckless, novice }[id];
}

/** The opponent for each seat of a match; a seat that a person plays has none. */
export async function opponentsOf({ profile, seats }: MatchSetup): Promise<(Opponent | undefined)[]> {
  const judge = estimateJudge(profile);
  return seats.map(({ opponent }) => opponent && opponentCalled(opponent, judge));
}
