import { counted, formatPoints } from '../../../shared/text/words';
import { banked, exactlyNeeded } from '../match/banking';
import { seatToPlay } from '../match/standing';
import type { MatchState } from '../match/state';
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
  const boost = Math.max(0, ...graph.stops.map((stop) => (stop.kind === 'bank' && stop.boost) || 0));
  const banks = (stake: number, points: number): boolean =>
    reach.stopsAt(stake).some((stop) => stop.kind === 'bank' && !stop.barredBy && banked(stop, stake) === points);
  return {
    step: boost ? 1 : graph.step,
    has: (points) =>
      points === exactlyNeeded(state) ||
      banks(points, points) ||
      (boost > 0 && banks(Math.ceil((points * 100) / (100 + boost)), points)),
  };
}

/** The warning for points that the seat to play cannot have thrown, or null. */
export function whyImpossible(state: MatchState, points: number): string | null {
  // A turn that took over a stake may come to any sum of turns.
  const { offer, stake } = state.turn;
  const mayHaveTaken = offer !== undefined || (stake > 0 && state.profile.turn.piggyback !== null);
  if (points === 0 || mayHaveTaken || turnScoresOf(state).has(points)) return null;
  return `No turn can score ${formatPoints(points)} under these rules.`;
}

/** All that makes a total worth a second look. */
export function warningsAbout(state: MatchState, points: number): string[] {
  const { minimumBank, minimumWaivedAt } = state.profile.turn;
  const waived = points > 0 && points < minimumBank && points !== exactlyNeeded(state) && minimumWaivedAt !== null;
  const lapses = `that minimum lapses only once ${counted(minimumWaivedAt ?? 0, 'die has', 'dice have')} been set aside`;
  return [
    whyImpossible(state, points),
    waived ? `${formatPoints(points)} is under ${formatPoints(minimumBank)}, and ${lapses}.` : null,
  ].filter((warning) => warning !== null);
}
