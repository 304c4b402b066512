import { formatPoints } from '../../../shared/text/words';
import { seatToPlay, type MatchState } from '../match/state';
import { graphOf } from '../turn/graph';
import { reachOf } from '../turn/reach';

/** The points that one turn can bank with a set of dice, minimums aside. */
export interface TurnScores {
  /** Every score is a multiple of this. */
  step: number;
  has(points: number): boolean;
}

/** For the seat to play. */
export function turnScoresOf(state: MatchState): TurnScores {
  const graph = graphOf(seatToPlay(state), 'every');
  const reach = reachOf(graph);
  return {
    step: graph.step,
    has: (points) => reach.stopsAt(points).some((stop) => stop.kind === 'bank' && !stop.barredBy),
  };
}

/** The warning for points that the seat to play cannot have thrown, or null. */
export function whyImpossible(state: MatchState, points: number): string | null {
  if (points === 0 || turnScoresOf(state).has(points)) return null;
  return `No turn can score ${formatPoints(points)} under these rules.`;
}
