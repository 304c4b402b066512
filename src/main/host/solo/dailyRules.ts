import { DAILY_TURNS } from '../../../shared/model/daily';
import type { Day } from '../../../shared/model/occasion';
import type { Profile } from '../../../shared/model/profile';
import { shippedProfile } from '../../store/shippedProfiles';

const DAY_MS = 86_400_000;

/** They take turns. In each, no turn depends on the one before. A change here changes past days too. */
const DAILY_RULES = ['tavern', 'tabletop', 'devils-tavern', 'textbook', 'tabletop-bonus'];

export function forTenTurns(profile: Profile): Profile {
  return {
    ...profile,
    format: 2,
    totals: { ...profile.totals, barrel: null },
    end: { ...profile.end, mode: 'rounds', rounds: DAILY_TURNS, exact: 'off' },
  };
}

export function dailyRules(day: Day): Profile {
  return forTenTurns(shippedProfile(DAILY_RULES.at((Date.parse(day) / DAY_MS) % DAILY_RULES.length)!));
}
