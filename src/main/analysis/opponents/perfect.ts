import type { MatchState } from '../../game/match/state';
import { rankAlone } from '../judge/alone';
import { rankChoices, type Judge, type RankedMove } from '../judge/judge';
import { bestBy, forPoints } from '../turn/forPoints';
import { bankedBy } from '../turn/legalMoves';

/** Chances closer than this differ only by rounding. */
const LEVEL = 1e-12;

/**
 * Every legal move, with perfect play's first. Where the chances cannot tell some apart, as in a match that is as
 * good as won or lost, it plays for points, so that it looks sensible and every match ends.
 */
export function perfectOrder(judge: Judge, state: MatchState): RankedMove[] {
  const ranked = rankChoices(judge, state);
  const most = ranked[0]?.win ?? 0;
  const level = ranked.filter(({ win }) => win >= most - LEVEL);
  if (level.length < 2) return ranked;
  const { enough, valueOf } = forPoints(state);
  const best = bestBy(level, (move) => (enough && bankedBy(move) === bankedBy(enough) ? Infinity : valueOf(move)));
  return [best, ...ranked.filter((move) => move !== best)];
}

export function perfect(judge: Judge, state: MatchState): RankedMove {
  const alone = (): RankedMove[] => rankAlone(judge, state).map((move) => ({ ...move, win: 1, chances: [1] }));
  const [best] = state.seats.length === 1 ? alone() : perfectOrder(judge, state);
  if (!best) throw new Error('There is nothing to decide.');
  return best;
}
