import type { MatchState } from '../../game/match/state';
import { bestBy, forPoints } from '../turn/forPoints';
import type { LegalMove } from '../turn/legalMoves';

/** Plays each turn for the most points on average. It takes a win, and in a last turn throws on until it leads. */
export function steady(state: MatchState): LegalMove {
  const { enough, moves, valueOf } = forPoints(state);
  return enough ?? bestBy(moves, valueOf);
}
