import type { MatchSetup } from '../../../shared/model/match';
import type { Profile } from '../../../shared/model/profile';
import { orRefuse } from '../../../shared/model/result';
import { bareStanding, seatStandingAt, type Standing } from '../../game/match/standing';
import { startMatch, type MatchState } from '../../game/match/state';
import { greatestDivisor } from '../../game/scoring/greatestDivisor';
import type { KeepsWanted } from '../../game/turn/crawl';
import { graphOf } from '../../game/turn/graph';
import type { Stop } from '../../game/turn/phase';
import type { TurnRules } from '../../game/turn/rules';
import type { TurnGraph } from '../../game/turn/turnGraph';
import { isFlat, keepsToWeigh } from './shortcuts';
import { Climb } from './turn/Climb';
import { partFrom, type TurnPart } from './turn/turnPart';

export type SolverSetup = Pick<MatchSetup, 'profile' | 'seats'>;

/** A match as the solver sees it: each seat's crawled turn, and a profile to ask the rules of the match about. */
export interface Game {
  profile: Profile;
  seats: readonly TurnRules[];
  graphs: readonly TurnGraph[];
  /** The largest number that divides every stake. */
  step: number;
  /** Its scores keep only the odd points of the head starts: whole steps need no solve of their own. */
  start: Standing;
}

/** The match with nobody given a head start. */
export function levelMatch({ profile, seats }: SolverSetup): MatchState {
  return orRefuse(startMatch({ kind: 'virtual', profile, seats: seats.map((seat) => ({ ...seat, headStart: 0 })) }));
}

export function gameOf(setup: SolverSetup, keeps?: KeepsWanted): Game {
  const { profile } = setup;
  const level = levelMatch(setup);
  const seats = level.seats.map(({ set }) => ({ profile, set }));
  const graphs = seats.map((seat) => graphOf(seat, keeps ?? keepsToWeigh(level)));
  // A set that never scores has no step of its own.
  const step =
    graphs.reduce((all, { step, points }) => (points.some(Boolean) ? greatestDivisor(all, step) : all), 0) || 1;
  const starts = setup.seats.map(({ headStart = 0 }) => seatStandingAt(oddPoints(headStart, step)));
  return { profile, seats, graphs, step, start: { ...bareStanding(level), seats: starts } };
}

/** What is left of a score over whole steps. */
export function oddPoints(score: number, step: number): number {
  return ((score % step) + step) % step;
}

/** How many numbers make a worth. The chances add up to 1, so the last seat's is left out. */
export function widthOf({ seats }: Game): number {
  return Math.max(1, seats.length - 1);
}

export interface SeatTurn {
  part: TurnPart;
  climb: Climb;
}

const turns = new WeakMap<Game, Map<TurnGraph, Map<string, SeatTurn>>>();

/** The turn of the seat to play. `alsoFrom` is a phase to which the turn itself may never come. */
export function turnAt(game: Game, standing: Standing, alsoFrom?: number): SeatTurn {
  const graph = game.graphs[standing.turn.seat]!;
  const starts = alsoFrom === undefined ? [graph.start] : [graph.start, alsoFrom];
  const byGraph = turns.get(game) ?? new Map<TurnGraph, Map<string, SeatTurn>>();
  const byStarts = byGraph.get(graph) ?? new Map<string, SeatTurn>();
  let turn = byStarts.get(starts.join());
  if (!turn) {
    const part = partFrom(graph, starts, game.step, isFlat);
    turns.set(game, byGraph.set(graph, byStarts.set(starts.join(), (turn = { part, climb: new Climb(part) }))));
  }
  return turn;
}

/** Whether it is a bank that some stake allows. */
export function isOpenBank(stop: Stop): boolean {
  return stop.kind === 'bank' && stop.barredBy === null;
}
