import type { MatchLength } from '../../../shared/protocol/channels/editor';
import { targetOf } from '../../../shared/model/profile';
import { exactlyNeeded, highestBarOf } from '../../game/match/banking';
import { firstStanding, seatStandingAt } from '../../game/match/standing';
import type { TurnRules } from '../../game/turn/rules';
import { FINISHED, SoloLadder } from '../turn/ladder';
import { usualPlan } from '../turn/plans';
import { mostRounds } from '../turn/shortcuts';
import { estimatedLength } from './estimatedLength';
import { turnScoresOf } from './turnScores';

/** Where one turn takes a player from a rung, short of the target. */
interface Steps {
  rungs: number[];
  chances: number[];
}

const UNFINISHED = 1e-9;
const MOST_STEPS = 3e6;
const MOST_WORK = 2e8;

export function matchLengthOf(rules: TurnRules): MatchLength | null {
  const { profile } = rules;
  const rounds = mostRounds(profile);
  if (targetOf(profile) === null) return { turns: rounds, roundsForTwo: rounds, exact: true };
  // Near a target that has to be hit, to play for points is no way to finish.
  const hasToLand = exactlyNeeded(firstStanding(profile, [seatStandingAt(0)])) < Infinity;
  return (hasToLand ? null : followedLength(rules, rounds)) ?? estimatedLength(rules);
}

/**
 * Follows the chance of every standing, turn by turn, for a player who plays for points and banks on reaching the
 * target. Null where there are too many standings or turns to follow.
 */
function followedLength(rules: TurnRules, rounds: number): MatchLength | null {
  const { step, stops } = usualPlan(rules).graph;
  const ladder = new SoloLadder(rules.profile);
  ladder.rungOf(seatStandingAt(0));
  const steps: Steps[] = [];
  let work = 1000;
  for (const [rung, standing] of ladder.rungs.entries()) {
    const plan = usualPlan(rules, highestBarOf(standing)?.needs);
    const scores = turnScoresOf(plan, rules.profile.end.target - ladder.scoreAt(rung));
    if (!scores || (work += scores.banks.length) > MOST_STEPS) return null;
    if (rung === 0 && (scores.banks.length * rules.profile.end.target) / step > 2 * MOST_STEPS) return null;
    const from: Steps = { rungs: [], chances: [] };
    function add(to: number, chance: number): void {
      if (to === FINISHED) return;
      from.rungs.push(to);
      from.chances.push(chance);
    }
    scores.banks.forEach((chance, bank) => chance > 0 && bank > 0 && add(ladder.afterBank(rung, bank * step), chance));
    scores.losses.forEach((chance, stop) => chance > 0 && add(ladder.afterLoss(rung, stops[stop]!), chance));
    steps.push(from);
  }

  let chances: Float64Array = new Float64Array(steps.length).fill(1, 0, 1);
  const length = { turns: 0, roundsForTwo: 0, exact: true };
  for (let played = 0, playing = 1; playing > UNFINISHED && played < rounds; played++) {
    if (played * work > MOST_WORK) return null;
    length.turns += playing;
    length.roundsForTwo += playing ** 2;
    chances = afterOneTurn(chances, steps);
    playing = chances.reduce((sum, chance) => sum + chance, 0);
  }
  return length;
}

function afterOneTurn(before: Float64Array, steps: readonly Steps[]): Float64Array {
  const after = new Float64Array(before.length);
  for (let rung = 0; rung < steps.length; rung++) {
    const { rungs, chances } = steps[rung]!;
    const here = before[rung]!;
    if (here > UNFINISHED ** 2) for (let at = 0; at < rungs.length; at++) after[rungs[at]!]! += here * chances[at]!;
  }
  return after;
}
