import type { SeriesView } from '../../model/series';
import type { MatchView } from '../../model/view';
import { notice, request } from './channel';

/** A series is started by `match.start`, with `series` in its plan. `id` is that of any of its matches. */
export const seriesChannels = {
  /** Null for a match of no series. Luck and errors follow with `onChanged`, once they are worked out. */
  of: request<{ id: string }, SeriesView | null>(),
  /** Starts its next match, or gives the one that is unfinished. */
  next: request<{ id: string }, MatchView>(),
  onChanged: notice<null>(),
};
