import type { SeriesKind, SeriesPlace } from '../model/series';
import { formatPoints } from './words';

export function seriesName(kind: SeriesKind): string {
  return kind === 'league' ? 'League' : `Best of ${kind}`;
}

/** "Best of 3 · match 2" */
export function describePlace({ kind, number }: SeriesPlace): string {
  return `${seriesName(kind)} · match ${number}`;
}

/** Shared places make fractions: "2½", or "0.33". */
export function formatSeriesPoints(points: number): string {
  const rounded = Math.round(points * 100) / 100;
  return rounded % 1 === 0.5 ? `${rounded > 1 ? formatPoints(Math.floor(rounded)) : ''}½` : formatPoints(rounded);
}
