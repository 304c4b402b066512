import type { MatchSetup } from '../../../shared/model/match';
import type { Profile } from '../../../shared/model/profile';
import { orRefuse } from '../../../shared/model/result';
import { exactlyNeeded } from '../../game/match/banking';
import { afterStop, type AfterTurn } from '../../game/match/endTurn';
import { bareStanding, seatStandingAt, seatToPlay, type SeatStanding, type Standing } from '../../game/match/standing';
import { startMatch, type MatchState } from '../../game/match/state';
import { unlessStuck } from '../../game/match/stuck';
import { greatestDivisor } from '../../game/scoring/greatestDivisor';
import type { KeepsWanted } from '../../game/turn/crawl';
import { graphOf, phaseIndex, throwsToCrawl } from '../../game/turn/graph';
import type { Stop } from '../../game/turn/phase';
import { firstPhase, type TurnRules } from '../../game/turn/rules';
import type { TurnGraph } from '../../game/turn/turnGraph';
import { outOfReach } from './limits';
import { diceToBeginWith, isFlat, keepsToWeigh, mostThrowsFor, stepOfStakes } from './shortcuts';
import { Climb } from './turn/Climb';
import { partFrom, type TurnPart } from './turn/turnPart';

export interface SolverSetup extends Pick<MatchSetup, 'profile' | 'seats'> {
  /** Where the match stands, if it has begun. The head starts are then its scores. */
  from?: Standing;
}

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
function levelMatch({ profile, seats }: SolverSetup): MatchState {
  return orRefuse(startMatch({ kind: 'virtual', profile, seats: seats.map((seat) => ({ ...seat, headStart: 0 })) }));
}

export function gameOf(setup: SolverSetup, keeps?: KeepsWanted): Game {
  const { profile } = setup;
  const level = levelMatch(setup);
  const seats = level.seats.map(({ set, badge }) => ({ profile, set, badge }));
  if (seats.some((seat) => !seat.set.alike && throwsToCrawl(seat) > mostThrowsFor(seat))) {
    throw outOfReach('these unlike dice have too many different throws');
  }
  const graphs = seats.map((seat) => graphOf(seat, keeps ?? keepsToWeigh(level), mostThrowsFor(seat)));
  // A set that never scores has no step of its own.
  const ofKeeps = graphs.reduce(
    (all, { step, points }) => (points.some(Boolean) ? greatestDivisor(all, step) : all),
    0,
  );
  const step = stepOfStakes(level, seats, ofKeeps) || 1;
  const starts = setup.seats.map(({ headStart = 0 }, at) =>
    seatStandingAt(oddPoints(headStart, step), seats[at]!.badge),
  );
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
  const [graph, rules] = [game.graphs[standing.turn.seat]!, game.seats[standing.turn.seat]!];
  const { uses = 0 } = seatToPlay(standing);
  const key = `${uses} ${alsoFrom}`;
  const byGraph = turns.get(game) ?? new Map<TurnGraph, Map<string, SeatTurn>>();
  const byStarts = byGraph.get(graph) ?? new Map<string, SeatTurn>();
  let turn = byStarts.get(key);
  if (!turn) {
    const starts = diceToBeginWith(game.profile).map((dice) => phaseIndex(graph, firstPhase(rules, dice, uses)));
    const part = partFrom(graph, alsoFrom === undefined ? starts : [...starts, alsoFrom], game.step, (stop) =>
      isFlat(game.profile, stop),
    );
    turns.set(game, byGraph.set(graph, byStarts.set(key, (turn = { part, climb: new Climb(part) }))));
  }
  return turn;
}

/** The most steps that any seat's turn is ever likely to gain. */
export function furthestIn(game: Game): number {
  return Math.max(...game.seats.map((_, seat) => turnAt(game, { ...game.start, turn: { seat } }).climb.furthest()));
}

/** The first row from which the seat to play may not throw on. Row 0 is the stake `from`. */
export function throwsBelow({ step }: Game, standing: Standing, from: number = 0): number {
  return Math.floor((exactlyNeeded(standing) - from) / step) + 1;
}

/** What follows if the seat to play stops here, or null if it may not. */
export function afterTurn(game: Game, standing: Standing, stop: Stop, stake: number): AfterTurn<Standing> | null {
  const after = afterStop(standing, stop, stake);
  return after && unlessStuck(after, game.seats);
}

export function seatKey({ score, farkles, staysOn, tries, uses }: SeatStanding): string {
  return `${score},${farkles},${staysOn ? 1 : 0},${tries ?? 0},${uses ?? 0}`;
}

/** Whether it is a bank that some stake allows. */
export function isOpenBank(stop: Stop): boolean {
  return stop.kind === 'bank' && stop.barredBy === null;
}

/** Whether it is still a race of every seat. */
export function goesOn({ stage, contenders, seats }: Standing): boolean {
  return stage === 'open' && contenders.length === seats.length;
}
