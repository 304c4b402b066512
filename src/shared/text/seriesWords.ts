import { termsOf, type SeriesKind, type SeriesPlace } from '../model/series';
import { formatPoints } from './words';

export function seriesName(kind: SeriesKind): string {
  const { league, length } = termsOf(kind);
  if (!league) return `Best of ${length}`;
  return length ? `League of ${length} matches` : 'League';
}

/** "Best of 3 · match 2", or "League · match 2 of 4" */
export function describePlace({ kind, number }: SeriesPlace): string {
  const { league, length } = termsOf(kind);
  if (!league) return `${seriesName(kind)} · match ${number}`;
  return `League · match ${number}${length && number <= length ? ` of ${length}` : ''}`;
}

/** Shared places make fractions: "2½", or "0.33". */
export function formatSeriesPoints(points: number): string {
  const rounded = Math.round(points * 100) / 100;
  return rounded % 1 === 0.5 ? `${rounded > 1 ? formatPoints(Math.floor(rounded)) : ''}½` : formatPoints(rounded);
}
