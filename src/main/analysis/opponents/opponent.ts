import type { MatchState } from '../../game/match/state';
import type { LegalMove } from '../turn/legalMoves';

/** Makes the decision that is open. It is given the state alone, so it cannot see a throw coming. */
export type Opponent = (state: MatchState) => LegalMove;
