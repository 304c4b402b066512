import type { Consequences } from '../../../shared/protocol/channels/editor';
import type { Profile } from '../../../shared/model/profile';
import { compileDice } from '../../game/dice/dice';
import { highestBarOf } from '../../game/match/banking';
import { firstStanding, seatStandingAt } from '../../game/match/standing';
import { throwsToCrawl } from '../../game/turn/graph';
import { meanTurnOf } from '../turn/odds';
import { quickUsualPlan, usualPlan } from '../turn/plans';
import { bankTableOf, risksOf } from './bankTable';
import { matchLengthOf } from './matchLength';
import { remarksOn } from './remarks';
import { turnScoresOf } from './turnScores';

/** A set with more throws than this takes too long to crawl for a first look. */
const QUICK_THROWS = 4000;

export function consequencesOf(profile: Profile): Consequences {
  const rules = { profile, set: compileDice(profile) };
  const plan = usualPlan(rules);
  const opening = highestBarOf(firstStanding(profile, [seatStandingAt(0)]))?.needs ?? 0;
  const banks = turnScoresOf(plan)?.banks;
  const missed = {
    onBoard: banks?.[0] ?? null,
    opening: opening > plan.terms.minimum ? (turnScoresOf(usualPlan(rules, opening))?.banks[0] ?? null) : null,
  };
  return {
    ...meanTurnOf(plan),
    hands: bankTableOf(rules, plan),
    scores: banks?.flatMap((chance, row) => (chance > 0 ? [{ points: row * plan.graph.step, chance }] : [])) ?? null,
    length: matchLengthOf(rules),
    advice: remarksOn(profile, missed),
  };
}

/** What can be said at once. */
export function firstConsequencesOf(profile: Profile): Consequences {
  const rules = { profile, set: compileDice(profile) };
  const later = { scores: null, length: null, advice: remarksOn(profile, { opening: null, onBoard: null }) };
  if (throwsToCrawl(rules) > QUICK_THROWS) {
    return { ...later, meanTurn: 0, exact: true, hands: risksOf(rules), pending: 'turn' };
  }
  const plan = quickUsualPlan(rules);
  return { ...later, ...meanTurnOf(plan), hands: bankTableOf(rules, plan), pending: 'scores' };
}
