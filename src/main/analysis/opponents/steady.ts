import type { LegalChoice } from '../../engine/choices';
import type { MatchState } from '../../engine/state';
import { bestBy, forPoints } from '../forPoints';

/** Plays each turn for the most points on average. It takes a win, and in a last turn throws on until it leads. */
export function steady(state: MatchState): LegalChoice {
  const { enough, choices, valueOf } = forPoints(state);
  return enough ?? bestBy(choices, valueOf);
}
