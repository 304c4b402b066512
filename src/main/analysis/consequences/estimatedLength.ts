import type { MatchLength } from '../../../shared/protocol/channels/editor';
import { seatStandingAt } from '../../game/match/standing';
import type { TurnRules } from '../../game/turn/rules';
import { Finishing } from '../estimate/finishing';
import { Pace } from '../estimate/pace';
import { usualPlan } from '../turn/plans';
import { mostRounds } from '../turn/shortcuts';

/** A match of more turns than this lasts about the target over the mean turn. */
const MANY_TURNS = 200;
const MOST_TURNS = 1e5;
const UNFINISHED = 1e-4;

/** By the estimate's own table of finishes. Null for a player who may never finish. */
export function estimatedLength(rules: TurnRules): MatchLength | null {
  const { profile } = rules;
  const { target } = profile.end;
  const rounds = mostRounds(profile);
  const plain = target / usualPlan(rules).meanTurn;
  if (plain === 0 || plain === Infinity) return null;
  if (plain > MANY_TURNS) return { turns: Math.min(rounds, plain), roundsForTwo: null, exact: false };

  const { shortAfter } = new Finishing(new Pace(rules), profile, { steady: true }).outlookOf(seatStandingAt(0), target);
  const length = { turns: 0, roundsForTwo: 0, exact: false };
  for (let played = 0; played < rounds && shortAfter(played) > UNFINISHED; played++) {
    if (played > MOST_TURNS) return null;
    length.turns += shortAfter(played);
    length.roundsForTwo += shortAfter(played) ** 2;
  }
  return length;
}
