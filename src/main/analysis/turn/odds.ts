import { changesScoring, type Badge } from '../../../shared/model/badge';
import type { Die, MeanTurn } from '../../../shared/model/dice';
import type { Profile } from '../../../shared/model/profile';
import { compileDice } from '../../game/dice/dice';
import { farkleChance, phaseIndex } from '../../game/turn/graph';
import { firstPhase } from '../../game/turn/rules';
import { usualPlan } from './plans';
import type { PointsPlan } from './pointsPlan';

export interface Odds extends MeanTurn {
  /** The chance of a Farkle by the number of dice. Of unlike dice, only the full set has one chance. */
  farkle: Record<number, number>;
}

export function oddsOf(profile: Profile, dice?: readonly Die[], badge: Badge | null = null): Odds {
  const rules = { profile, set: compileDice(profile, dice), badge };
  const plan = usualPlan(rules);
  const farkle: Odds['farkle'] = {};
  for (let count = rules.set.alike ? 1 : profile.dice; count <= profile.dice; count++) {
    farkle[count] = farkleChance(plan.graph, phaseIndex(plan.graph, firstPhase(rules, count)));
  }
  return { ...meanTurnOf(plan), farkle };
}

/** The badge, if it counts in every turn. */
export function ifScoring(badge: Badge | null = null): Badge | null {
  return badge && changesScoring(badge) ? badge : null;
}

export function meanTurnOf({ meanTurn, exact, atLeast }: PointsPlan | MeanTurn): MeanTurn {
  return meanTurn === Infinity ? { meanTurn: null, exact: true } : { meanTurn, exact, ...(atLeast && { atLeast }) };
}
