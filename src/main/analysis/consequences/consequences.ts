import type { Consequences, MatchLength } from '../../../shared/protocol/channels/editor';
import type { Profile } from '../../../shared/model/profile';
import { compileDice } from '../../game/dice/dice';
import { compileScoring } from '../../game/scoring/scoring';
import { minimumBank } from '../turn/ruleNames';
import { planTurn, type TurnPlan, type TurnTerms } from '../turn/turnPlan';
import { turnTableOf } from '../turn/turnTable';
import { adviceFor } from './advice';
import { bankTableOf } from './bankTable';
import { matchLengthOf } from './matchLength';
import { endsOf } from './turnEnds';
import { type TurnFlow, turnFlowOf } from './turnFlow';

const FEW_TURNS = 5;

interface Turn {
  terms: TurnTerms;
  plan: TurnPlan;
  flow: TurnFlow | null;
  ends: Float64Array | null;
}

/** The mean turn into the target, with a wait to get on the board. It says nothing of a match of a few turns. */
function estimatedLength(target: number, onBoard: Turn, opening: Turn): MatchLength | null {
  const wait = opening === onBoard ? 0 : 1 / (1 - (opening.ends?.[0] ?? 0)) - 1;
  const turns = target / onBoard.plan.meanTurn + wait;
  return turns >= FEW_TURNS && turns < Infinity ? { turns, roundsForTwo: null, exact: false } : null;
}

export function consequencesOf(profile: Profile): Consequences {
  const set = compileDice(profile);
  const table = turnTableOf(compileScoring(profile), set);
  const { unit } = table;

  function turnAt(score: number): Turn {
    const terms = { hotDice: profile.turn.hotDice, minimum: minimumBank(profile, score), farkleCost: 0 };
    const plan = planTurn(table, terms);
    const flow = plan.exact && plan.meanTurn < Infinity ? turnFlowOf(table, plan, terms) : null;
    return { terms, plan, flow, ends: flow && endsOf(flow) };
  }

  const onBoard = turnAt(1);
  const opening = minimumBank(profile, 0) === onBoard.terms.minimum ? onBoard : turnAt(0);
  const { plan, terms, flow, ends } = onBoard;
  const length = flow && opening.flow && matchLengthOf(profile, { unit, onBoard: flow, opening: opening.flow });
  const bounded = plan.meanTurn < Infinity;
  return {
    meanTurn: bounded ? plan.meanTurn : null,
    exact: plan.exact || !bounded,
    hands: bankTableOf(set, table, plan, terms),
    scores: ends && [...ends].flatMap((chance, row) => (chance > 0 ? [{ points: row * unit, chance }] : [])),
    length: length ?? estimatedLength(profile.end.target, onBoard, opening),
    advice: adviceFor(profile, { onBoard: ends?.[0] ?? null, opening: opening.ends?.[0] ?? null }),
  };
}
