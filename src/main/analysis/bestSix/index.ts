import type { Badge } from '../../../shared/model/badge';
import type { Die } from '../../../shared/model/dice';
import type { Ranking } from '../../../shared/model/diceBox';
import type { Profile } from '../../../shared/model/profile';
import { ifScoring } from '../turn/odds';
import { Raters } from './raters';
import { findBestSets, type SearchOptions } from './search';

/** Finds the best sets in worker threads. A badge counts only where it changes the scoring. */
export async function bestSets(
  profile: Profile,
  owned: readonly Die[],
  { threads, badge, ...options }: Omit<SearchOptions, 'rate'> & { threads?: number; badge?: Badge | null } = {},
): Promise<Ranking> {
  const raters = new Raters(threads);
  try {
    return await findBestSets(profile, owned, {
      ...options,
      rate: (sets, toBeat) => raters.rate(profile, sets, { badge: ifScoring(badge), toBeat, signal: options.signal }),
    });
  } finally {
    await raters.stop();
  }
}
