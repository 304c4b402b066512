import { seriesPlaceOf, type SeriesView } from '../../../shared/model/series';
import { api } from '../../shell/api.svelte';
import { Latest } from '../../shell/latest.svelte';

/** The series that a match is of, kept current. Call it as a component starts. */
export function watchSeries(matchId: () => string | undefined): Latest<SeriesView | null> {
  const id = $derived(matchId());
  return new Latest(
    () => (id && seriesPlaceOf(id) ? api.series.of({ id }) : undefined),
    (listener) => {
      const stops = [api.series.onChanged(listener), api.history.onChanged(listener)];
      return () => stops.forEach((stop) => stop());
    },
  );
}
