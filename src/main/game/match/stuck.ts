import type { Profile } from '../../../shared/model/profile';
import { narrowed, type DiceSet } from '../dice/dice';
import { graphOf } from '../turn/graph';
import { reachOf } from '../turn/reach';
import type { TurnRules } from '../turn/rules';
import type { TurnGraph } from '../turn/turnGraph';
import { exactlyNeeded } from './banking';
import { afterStop } from './endTurn';
import { decideByScore } from './order';
import { bareStanding, firstStanding, seatAt, type SeatStanding, type Standing } from './standing';

// Some rules can leave a score from which no turn leads to the target, such as 9,950 with no way to score 50.

/** A search this long gives the seat the benefit of the doubt. */
const MOST_TURNS_TRIED = 200_000;

type Prospect = 'can-finish' | 'can-bank' | 'none';

const narrowSets = new WeakMap<DiceSet, DiceSet>();
const prospects = new WeakMap<TurnGraph, Map<string, Prospect>>();

export function mayGetStuck({ end, totals, turn }: Profile): boolean {
  if (end.rounds !== null) return false;
  const bars = totals.pits.length > 0 || totals.resets.length > 0 || totals.barrel !== null;
  return bars || end.exact !== 'off' || turn.bankMultiple > 1;
}

/** The match as it is, or over if nobody can ever reach the target. `rules` has each seat's. */
export function unlessStuck<Before extends Standing>(standing: Before, rules: readonly TurnRules[]): Before {
  const { profile, stage, contenders } = standing;
  if (stage !== 'open' || !mayGetStuck(profile)) return standing;
  // While anyone can bank, these rules can move a rival's score, or hand them a stake.
  const helps = contenders.length > 1 && (profile.totals.overtaking > 0 || profile.turn.piggyback !== null);
  const hopeless = (seat: number): boolean => {
    const prospect = prospectOf(rules[seat]!, seatAt(standing, seat));
    return prospect === 'none' || (prospect === 'can-bank' && !helps);
  };
  return contenders.every(hopeless) ? { ...decideByScore(standing, 'shared'), stuck: true } : standing;
}

/** Whether no turns of its own can take this seat to the target. */
export function isStuck(rules: TurnRules, seat: SeatStanding): boolean {
  return mayGetStuck(rules.profile) && prospectOf(rules, seat) !== 'can-finish';
}

function prospectOf(rules: TurnRules, seat: SeatStanding): Prospect {
  let narrow = narrowSets.get(rules.set);
  if (!narrow) narrowSets.set(rules.set, (narrow = narrowed(rules.set)));
  const badge = rules.badge && 'uses' in rules.badge ? null : rules.badge;
  if (prospectUnder({ profile: rules.profile, set: narrow, badge }, seat) === 'can-finish') return 'can-finish';
  if (!rules.badge || badge) return prospectUnder(rules, seat);
  // Such a badge only adds choices, and its turn can take seconds to crawl. So it counts only where it is needed.
  const without = prospectUnder({ ...rules, badge: null }, seat);
  return without === 'can-finish' || !seat.uses ? without : prospectUnder(rules, seat);
}

function prospectUnder(rules: TurnRules, seat: SeatStanding): Prospect {
  const graph = graphOf(rules, 'every');
  if (graph.stops.some(({ kind }) => kind === 'wins' || kind === 'out')) return 'can-finish';
  const known = prospects.get(graph) ?? new Map<string, Prospect>();
  prospects.set(graph, known);
  const key = keyOf(seat);
  if (!known.has(key)) known.set(key, search(graph, bareStanding(firstStanding(rules.profile, [seat]))));
  return known.get(key)!;
}

function keyOf({ score, farkles, staysOn, tries }: SeatStanding): string {
  return `${score} ${farkles} ${staysOn ?? false} ${tries ?? 0}`;
}

/** Plays every turn that the seat could have by itself, the highest scores first. */
function search(graph: TurnGraph, start: Standing): Prospect {
  const reach = reachOf(graph);
  const losses = graph.stops.filter(({ kind }) => kind === 'farkle');
  const met = new Set([keyOf(seatAt(start, 0))]);
  const open = [start];
  let [tried, banks] = [0, false];
  for (let standing = open.pop(); standing; standing = open.pop()) {
    const most = exactlyNeeded(standing);
    if (most < Infinity && reach.stopsAt(most).some(({ kind }) => kind === 'bank')) return 'can-finish';
    for (let stake = 0; stake <= most && !reach.endsBefore(stake); stake += graph.step) {
      for (const stop of stake === 0 ? losses : new Set(reach.stopsAt(stake))) {
        const after = afterStop(standing, stop, stake);
        if (after?.stage === 'over' || ++tried > MOST_TURNS_TRIED) return 'can-finish';
        const seat = after && seatAt(after, 0);
        banks ||= after?.ended.outcome === 'bank';
        if (!seat || met.has(keyOf(seat))) continue;
        met.add(keyOf(seat));
        open.push(firstStanding(start.profile, [seat]));
      }
    }
  }
  return banks ? 'can-bank' : 'none';
}
