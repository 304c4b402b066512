import type { Consequences, MatchLength } from '../../../shared/protocol/channels/editor';
import type { Profile } from '../../../shared/model/profile';
import { compileDice } from '../../game/dice/dice';
import { firstStanding, seatStandingAt, seatToPlay, type Standing } from '../../game/match/standing';
import { meanTurnOf } from '../turn/odds';
import { planAt, usualPlan } from '../turn/plans';
import type { PointsPlan } from '../turn/pointsPlan';
import { bankTableOf } from './bankTable';
import { matchLengthOf } from './matchLength';
import { remarksOn } from './remarks';
import { scoresByNeed, type TurnScores } from './turnScores';

const FEW_TURNS = 5;

export function consequencesOf(profile: Profile): Consequences {
  const rules = { profile, set: compileDice(profile) };
  const plan = usualPlan(rules);
  const followed = new Map<PointsPlan, ReturnType<typeof scoresByNeed>>();
  function scoresOf(played: PointsPlan, need: number): TurnScores | undefined {
    if (!followed.has(played)) followed.set(played, scoresByNeed(played));
    return followed.get(played)?.(need);
  }
  const scoresAt = (standing: Standing): TurnScores | undefined =>
    scoresOf(planAt(rules, standing, 0), profile.end.target - seatToPlay(standing).score);

  const opening = planAt(rules, firstStanding(profile, [seatStandingAt(0)]), 0);
  const banks = scoresOf(plan, Infinity)?.banks;
  const missed = {
    onBoard: banks?.[0] ?? null,
    opening: opening.terms.minimum > plan.terms.minimum ? (scoresOf(opening, Infinity)?.banks[0] ?? null) : null,
  };
  return {
    ...meanTurnOf(plan),
    hands: bankTableOf(rules, plan),
    scores: banks?.flatMap((chance, row) => (chance > 0 ? [{ points: row * plan.graph.step, chance }] : [])) ?? null,
    length: matchLengthOf(rules, scoresAt) ?? estimatedLength(profile.end.target / plan.meanTurn, missed.opening ?? 0),
    advice: remarksOn(profile, missed),
  };
}

/** The mean turns to the target, with a wait to get on the board. It says nothing of a match of a few turns. */
function estimatedLength(onBoard: number, missesOpening: number): MatchLength | null {
  const turns = onBoard + missesOpening / (1 - missesOpening);
  return turns >= FEW_TURNS && turns < Infinity ? { turns, roundsForTwo: null, exact: false } : null;
}
