import type { Profile } from '../../../shared/model/profile';

/** What a standing can hold under some rules, for checking one that was typed in. */
export interface StandingBounds {
  lowestScore: number;
  /** The most lost turns in a row that are ever remembered. */
  mostFarkles: number;
}

export function boundsOf({ turn }: Profile): StandingBounds {
  const { floor = 0, after = 1 } = turn.farklePenalty ?? {};
  return { lowestScore: floor, mostFarkles: after - 1 };
}
