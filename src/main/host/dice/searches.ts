import type { BestSixSearch } from '../../../shared/protocol/channels/dice';
import type { Badge } from '../../../shared/model/badge';
import type { Die } from '../../../shared/model/dice';
import type { Profile } from '../../../shared/model/profile';
import { bestSets } from '../../analysis/bestSix';
import type { Services } from '../services';

/** The one search for the best six. It outlives its screen. */
export class Searches {
  latest: BestSixSearch | null = null;
  private running: AbortController | undefined;
  private readonly services: Services;

  constructor(services: Services) {
    this.services = services;
  }

  start(profile: Profile, owned: readonly Die[], everySet: boolean, badge?: Badge): void {
    const { notify, logError } = this.services;
    this.cancel();
    const running = (this.running = new AbortController());
    let search: BestSixSearch = { profile, ...(badge && { badge }), owned, state: 'running', ranking: null };
    const show = (change: Partial<BestSixSearch>): void => {
      if (this.running !== running) return;
      this.latest = search = { ...search, ...change };
      notify('dice', 'onSearch', search);
    };
    show({});
    bestSets(profile, owned, {
      ...(everySet && { mostSets: Infinity }),
      badge,
      signal: running.signal,
      onProgress: (ranking) => show({ ranking }),
    }).then(
      (ranking) => show({ ranking, state: running.signal.aborted ? 'cancelled' : 'done' }),
      (error: unknown) => {
        logError('searching for the best six', error);
        show({ state: 'failed' });
      },
    );
  }

  cancel(): void {
    this.running?.abort();
  }
}
