import type { OpponentId } from '../../../shared/model/match';
import type { Judge } from '../judge/judge';
import { novice } from './novice';
import type { Opponent } from './opponent';
import { perfect } from './perfect';
import { steady } from './steady';
import { cautious, reckless } from './tempers';

/** Only `perfect` asks the judge. */
export function opponentCalled(id: OpponentId, judge: Judge): Opponent {
  return id === 'perfect' ? (state) => perfect(judge, state) : { steady, cautious, reckless, novice }[id];
}
