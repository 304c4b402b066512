import type { Choice } from '../../../shared/model/match';
import type { MatchState } from '../../game/match/state';

/** Picks a legal choice for the throw on the table. It is given the state alone, so it cannot see a throw coming. */
export type Opponent = (state: MatchState) => Choice;
