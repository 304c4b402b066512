import type { Badge } from '../../../shared/model/badge';

/** Each seat's badge, or null where it has none or a rival's Defence cancels it. */
export function badgesInPlay(worn: readonly (Badge | null | undefined)[]): (Badge | null)[] {
  return worn.map((badge, seat) => (badge && defenderAgainst(worn, seat) === null ? badge : null));
}

/** The rival whose Defence cancels this seat's badge, if there is one. */
export function defenderAgainst(worn: readonly (Badge | null | undefined)[], seat: number): number | null {
  const tier = worn[seat]?.tier;
  const rival = worn.findIndex((badge, other) => other !== seat && badge?.effect === 'defence' && badge.tier === tier);
  return rival < 0 ? null : rival;
}
