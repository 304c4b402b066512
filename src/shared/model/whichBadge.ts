import type { Badge } from './badge';
import type { Die } from './dice';
import type { SetChances } from './diceBox';
import type { Profile } from './profile';

/** Which of these badges to wear in a match for two. Null dice are the default set. */
export interface BadgeQuestion {
  /** With the table's target. */
  profile: Profile;
  badges: readonly Badge[];
  /** One set for every badge, or the best that these dice make with each. */
  dice: { set: readonly Die[] | null } | { owned: readonly Die[] };
  /** The rival is as likely to wear each. */
  rivalBadges: readonly (Badge | null)[];
  rivalDice: readonly Die[] | null;
}

export interface RatedBadge extends SetChances {
  badge: Badge | null;
  dice: readonly Die[] | null;
}

export interface BadgeRanking {
  /** The best first. Wearing none is among them. */
  badges: RatedBadge[];
  /** Null once it is done. `share` runs from 0 to 1 for the estimates, and again for the solves. */
  working: { on: 'dice' | 'estimate' | 'solve'; badge: Badge | null; share: number } | null;
}
