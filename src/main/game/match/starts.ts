import type { Phase } from '../turn/phase';
import { firstPhase, type TurnRules } from '../turn/rules';
import { seatToPlay, type Standing } from './standing';

export interface Start {
  phase: Phase;
  stake: number;
}

/** How the turn of the seat to play may begin: afresh, and then with the dice on offer if there are any. */
export function startsOf(standing: Standing, rules: TurnRules): [afresh: Start, taken?: Start] {
  const { offer } = standing.turn;
  const uses = seatToPlay(standing).uses ?? 0;
  const afresh = { phase: firstPhase(rules, rules.profile.dice, uses), stake: 0 };
  return offer ? [afresh, { phase: firstPhase(rules, offer.dice, uses), stake: offer.stake }] : [afresh];
}
