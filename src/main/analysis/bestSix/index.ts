import type { Die } from '../../../shared/model/dice';
import type { Ranking } from '../../../shared/model/diceBox';
import type { Profile } from '../../../shared/model/profile';
import { Raters } from './raters';
import { findBestSets, type SearchOptions } from './search';

/** Finds the best sets in worker threads. */
export async function bestSets(
  profile: Profile,
  owned: readonly Die[],
  { threads, ...options }: Omit<SearchOptions, 'rate'> & { threads?: number } = {},
): Promise<Ranking> {
  const raters = new Raters(threads);
  try {
    return await findBestSets(profile, owned, {
      ...options,
      rate: (sets) => raters.rate(profile, sets, options.signal),
    });
  } finally {
    await raters.stop();
  }
}
