import { MAX_POINTS } from '../../../shared/model/profile';
import { penaltyOfFarkle } from '../../game/match/endTurn';
import { seatStandingAt } from '../../game/match/standing';
import type { Stop } from '../../game/turn/phase';
import type { TurnRules } from '../../game/turn/rules';
import { SoloLadder } from './ladder';
import { usualPlan } from './plans';
import { PointsPlan } from './pointsPlan';
import { endless } from './shortcuts';

/** No loss takes this score to the floor. */
const HIGH_SCORE = 10 * MAX_POINTS;
const TOLERANCE = 1e-7;
const MOST_ROUNDS = 200;
/** Moving only so far towards each new value settles the rules under which lost turns come round like a clock. */
const DAMPING = 0.85;

/**
 * The mean that a turn adds to the score over a long game, once lost turns are paid for. Null where they cost nothing.
 * It is found by relative value iteration over the counts of lost turns that the rules remember.
 */
export function longRunMeanTurn(rules: TurnRules): number | null {
  const { graph, terms, meanTurn, atLeast } = usualPlan(rules);
  const ladder = new SoloLadder(endless(rules.profile), () => HIGH_SCORE);
  ladder.rungOf(seatStandingAt(HIGH_SCORE));
  const losing = graph.stops.filter((stop) => stop.kind === 'farkle' || (stop.kind === 'bank' && stop.last));
  const losses: Map<Stop, { cost: number; rung: number }>[] = [];
  for (const [rung, standing] of ladder.rungs.entries()) {
    const costOf = (stop: Stop): number => penaltyOfFarkle(standing, 'fullSet' in stop);
    losses.push(new Map(losing.map((stop) => [stop, { cost: costOf(stop), rung: ladder.afterLoss(rung, stop) }])));
  }
  const free = losses.every((ofRung) => [...ofRung.values()].every(({ cost }) => cost === 0));
  if (free || meanTurn === Infinity || atLeast) return null;

  // By rung: what it is worth to be there, beside a clean count.
  let worths = losses.map(() => 0);
  let mean = meanTurn;
  for (let round = 0, moved = Infinity; round < MOST_ROUNDS && moved > TOLERANCE; round++) {
    const values = losses.map((ofRung) => {
      function pointsOf(stop: Stop, stake: number): number {
        const points = terms.pointsOf(stop, stake);
        const loss = points === 0 && ofRung.get(stop);
        return loss ? worths[loss.rung]! - loss.cost : points;
      }
      return new PointsPlan(graph, { ...terms, pointsOf }).meanTurn;
    });
    mean = values[0]!;
    const changes = worths.map((worth, rung) => values[rung]! - mean - worth);
    moved = Math.max(...changes.map(Math.abs));
    worths = worths.map((worth, rung) => worth + DAMPING * changes[rung]!);
  }
  return mean;
}
