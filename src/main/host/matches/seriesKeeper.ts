import { LRUCache } from 'lru-cache';
import { Refusal } from '../../../shared/model/result';
import { seriesPlaceOf, type SeriesMatch, type SeriesView } from '../../../shared/model/series';
import type { MatchView } from '../../../shared/model/view';
import { seriesViewOf, type SeriesReview } from '../../game/match/series';
import { matchesOfSeries } from '../../store/history/series';
import type { Services } from '../services';

type Needs = Pick<Services, 'history' | 'reviews' | 'notify' | 'logError'>;

/** Works out how a series stands, and has its matches reviewed in the background. */
export class SeriesKeeper {
  readonly #needs: Needs;
  /** By match and step. An entry with no review is still waiting for it. */
  readonly #reviewed = new LRUCache<string, { review?: SeriesReview | null }>({ max: 2000 });
  /** Whether each match was over when it last changed. */
  readonly #wasOver = new LRUCache<string, boolean>({ max: 16 });
  readonly #closing = new AbortController();
  #queue: Promise<void> = Promise.resolve();

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  of(matchId: string): SeriesView | null {
    const place = seriesPlaceOf(matchId);
    const matches = place ? this.#needs.history.use((connection) => matchesOfSeries(connection, place.series)) : [];
    if (!place || matches.length === 0) return null;
    return seriesViewOf(
      place.kind,
      matches,
      matches.map((match) => (match.finished ? this.#reviewOf(match) : null)),
    );
  }

  /** Call it with every newer view of any match. Moves within one leave its series as it stands. */
  follow({ id, stage }: MatchView): void {
    if (!seriesPlaceOf(id)) return;
    const quiet = stage !== 'over' && this.#wasOver.get(id) === false;
    this.#wasOver.set(id, stage === 'over');
    if (!quiet) this.#needs.notify('series', 'onChanged', null);
  }

  close(): Promise<void> {
    this.#closing.abort();
    return this.#queue;
  }

  #reviewOf({ id, steps, seats }: SeriesMatch): SeriesReview | null | undefined {
    const key = [id, steps, ...seats.map(({ score }) => score)].join();
    const known = this.#reviewed.get(key);
    if (known) return known.review;
    const entry: { review?: SeriesReview | null } = {};
    this.#reviewed.set(key, entry);
    const { reviews, notify, logError } = this.#needs;
    const { signal } = this.#closing;
    this.#queue = this.#queue.then(async () => {
      if (signal.aborted) return;
      try {
        const { exact, players } = await reviews.of(id, { signal, patient: false, inBackground: true });
        entry.review = { exact, players };
      } catch (error) {
        // The points stand without it.
        entry.review = null;
        if (!(error instanceof Refusal)) logError('reviewing a series', error);
      }
      if (!signal.aborted) notify('series', 'onChanged', null);
    });
    return undefined;
  }
}
