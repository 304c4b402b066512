import { randomBytes } from 'node:crypto';
import { matchIdAt, newSeries, type SeriesKind, type SeriesPlace } from '../../../shared/model/series';

const unique = (bytes: number): string => randomBytes(bytes).toString('hex');

export function idInSeries(place: SeriesPlace): string {
  return matchIdAt(place, unique(4));
}

export function idInNewSeries(kind: SeriesKind): string {
  return idInSeries(newSeries(kind, unique(8)));
}
