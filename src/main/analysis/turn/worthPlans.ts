import { LRUCache } from 'lru-cache';
import { usesOf } from '../../../shared/model/badge';
import { targetOf } from '../../../shared/model/profile';
import { banked, barInTurn, barOn, exactlyNeeded, highestBarOf } from '../../game/match/banking';
import { plainBanksBelow } from '../../game/match/bounds';
import { afterStop, penaltyOfFarkle } from '../../game/match/endTurn';
import { minimumOfTurn } from '../../game/match/needs';
import { pointsToLead } from '../../game/match/order';
import { bareStanding, bestRivalScore, seatToPlay } from '../../game/match/standing';
import type { MatchState } from '../../game/match/state';
import { graphOf } from '../../game/turn/graph';
import type { Stop } from '../../game/turn/phase';
import { firstPhase, trustedBank, type TurnRules } from '../../game/turn/rules';
import type { TurnGraph } from '../../game/turn/turnGraph';
import { rowsFor, stepFor } from '../estimate/grid';
import { PointsPlan, type PointsTerms } from './pointsPlan';
import { mostRounds } from './shortcuts';
import { RoughPlan, type Plan } from './roughPlan';

// A turn as it looks to someone who plays for their own score: what each ending adds to it, and what the uses of the
// badge that it leaves will add later.

/** Further ahead than this, one more turn adds little to what a use is worth. */
const MOST_TURNS_AHEAD = 8;
/** A total that is more mean turns away than this is not planned for. */
const IN_SIGHT = 6;
/** Landing on an exact target saves about this many mean turns of trying again. */
const LANDING = 2;
const MOST_VALUES_KEPT = 2 ** 23;
/** A turn with more phases, as with ten dice or a badge that throws, takes seconds to plan exactly. */
const MOST_PHASES = 200;

interface Known {
  plans: LRUCache<string, Plan>;
  plainMeanTurn?: number;
  /** By the turns still to come, and then by the uses left. */
  prices: number[][];
}

const known = new WeakMap<TurnGraph, Known>();
/** A simulation asks at every throw, and `seats` is one array for as long as a turn lasts. */
let latest: { seats: MatchState['seats']; seat: number; plan: Plan } | undefined;

/** The turn of the seat to play. In a last turn, a bank that falls short of the lead counts as lost. */
export function worthPlanAt(state: MatchState): Plan {
  const { seats, turn } = state;
  if (latest?.seats !== seats || latest.seat !== turn.seat) latest = { seats, seat: turn.seat, plan: planFor(state) };
  return latest.plan;
}

/** By the uses left: the points that they will add in the turns after this one. */
export function pricesOfUses(state: MatchState, turns: number = turnsAhead(state)): readonly number[] {
  const seat = seatToPlay(state);
  const { prices } = knownOf(graphOf(seat));
  if (usesOf(seat.badge) === 0) return prices[0]!;
  while (prices.length <= turns) prices.push(pricesWithOneMoreTurn(seat, prices.at(-1)!));
  return prices[turns]!;
}

/** With no use of a badge. */
export function plainMeanTurn(rules: TurnRules): number {
  const plain = usesOf(rules.badge) === 0 ? rules : { profile: rules.profile, set: rules.set };
  return (knownOf(graphOf(rules)).plainMeanTurn ??= planOf(plain, graphOf(plain), usualTerms(plain)).meanTurn);
}

/** A price is the difference of two values, which a coarse grid shifts alike. */
function planOf({ profile }: TurnRules, graph: TurnGraph, terms: PointsTerms, forPrice = false): Plan {
  if (graph.phases.length <= MOST_PHASES) return new PointsPlan(graph, terms);
  const [step, top] = [stepFor(graph, profile.end.target, terms.minimum), rowsFor(graph)];
  return new RoughPlan(graph, terms, forPrice ? { step: 2 * step, top: Math.ceil(top / 2) } : { step, top });
}

/** For a player who is on the board, far from the target, with no penalty. */
function usualTerms(rules: TurnRules): PointsTerms {
  return {
    minimum: trustedBank(rules).minimum,
    pointsOf(stop, stake) {
      if (stop.kind !== 'bank') return 0;
      return !barInTurn(rules.profile, stop, stake) ? banked(stop, stake) : stop.last ? 0 : -Infinity;
    },
  };
}

function planFor(state: MatchState): Plan {
  const seat = seatToPlay(state);
  const toLead = pointsToLead(state) ?? 0;
  const losses = [penaltyOfFarkle(state), penaltyOfFarkle(state, true)];
  const plainBelow = plainBanksBelow(state);
  const inSight = plainBelow < Infinity && plainBelow <= IN_SIGHT * plainMeanTurn(seat);
  const turns = seat.uses ? turnsAhead(state) : 0;
  const needs = highestBarOf(state)?.needs ?? 0;
  const isUsual = needs === 0 && toLead === 0 && losses[0] === 0 && losses[1] === 0 && !inSight && turns === 0;
  const key = isUsual ? 'usual' : [needs, toLead, losses, inSight && seat.score, turns].join();
  // Near such a total, a keep of fewer points can be the better one.
  const graph = inSight ? graphOf(seat, 'every') : graphOf(seat);
  const { plans } = knownOf(graph);
  let plan = plans.get(key);
  if (plan) return plan;

  const standing = bareStanding(state);
  const bonus = inSight ? LANDING * Math.min(plainMeanTurn(seat), state.profile.end.target) : 0;
  function gainAt(stop: Stop, stake: number): number {
    if (stop.kind === 'farkle') return 0 - losses[stop.fullSet ? 1 : 0]!;
    if (stop.kind !== 'bank') return (stop.kind === 'wins' ? 1 : -1) * standing.profile.end.target;
    const points = banked(stop, stake);
    const barred = stop.last ? 0 - losses[0]! : -Infinity;
    if (points < toLead) return barred;
    if (!inSight) return barOn(standing, stop, stake) ? barred : points;
    const after = afterStop(standing, stop, stake);
    return after ? after.ended.score - seat.score + (points === exactlyNeeded(standing) ? bonus : 0) : -Infinity;
  }
  const terms = { minimum: Math.max(minimumOfTurn(state), toLead), pointsOf: gainAt };
  plans.set(key, (plan = planOf(seat, graph, withPrices(terms, pricesOfUses(state, turns)))));
  return plan;
}

function withPrices(terms: PointsTerms, prices: readonly number[]): PointsTerms {
  if (prices.length === 0) return terms;
  return { ...terms, pointsOf: (stop, stake) => terms.pointsOf(stop, stake) + prices[stop.uses ?? 0]! };
}

/** A use is spent in a turn only where it adds more than it would in the turns after. */
function pricesWithOneMoreTurn(rules: TurnRules, later: readonly number[]): number[] {
  const plan = planOf(rules, graphOf(rules), withPrices(usualTerms(rules), later), true);
  const worthWith = (uses: number): number => plan.throwValue(0, firstPhase(rules, rules.profile.dice, uses));
  return Array.from({ length: usesOf(rules.badge) + 1 }, (_, uses) => Math.max(0, worthWith(uses) - worthWith(0)));
}

/** About how many turns the seat to play will have after this one. */
export function turnsAhead(state: MatchState): number {
  const { stage, profile, round } = state;
  if (stage !== 'open') return 0;
  const seat = seatToPlay(state);
  const toGo = (targetOf(profile) ?? Infinity) - Math.max(seat.score, bestRivalScore(state));
  const byScore = toGo === Infinity ? Infinity : Math.ceil(toGo / Math.max(1, plainMeanTurn(seat))) - 1;
  return Math.max(0, Math.min(MOST_TURNS_AHEAD, byScore, mostRounds(profile) - round));
}

function knownOf(graph: TurnGraph): Known {
  let found = known.get(graph);
  if (!found) {
    const width = graph.phases.length + graph.next.length + graph.stops.length;
    const sizeCalculation = ({ values }: Plan): number => Math.min(MOST_VALUES_KEPT, values.grid.top * width + 1);
    known.set(graph, (found = { plans: new LRUCache({ maxSize: MOST_VALUES_KEPT, sizeCalculation }), prices: [[]] }));
  }
  return found;
}
