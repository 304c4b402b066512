import type { LegalChoice } from '../../game/match/choices';
import type { MatchState } from '../../game/match/state';
import { bestBy, forPoints } from '../turn/forPoints';

/** Plays each turn for the most points on average. It takes a win, and in a last turn throws on until it leads. */
export function steady(state: MatchState): LegalChoice {
  const { enough, choices, valueOf } = forPoints(state);
  return enough ?? bestBy(choices, valueOf);
}
