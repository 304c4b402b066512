import type { MatchSetup, OpponentId } from './match';

/** Best of 2 to 99 matches, or a league with points by place: of so many matches, or for as long as the players like. */
export type SeriesKind = `best${number}` | `league${number}` | 'league';

export const SERIES_KIND = /^(?:league|(?:league|best)(?:[2-9]|[1-9]\d))$/;

/** `length` is null for a league with no set end. */
export function termsOf(kind: SeriesKind): { league: boolean; length: number | null } {
  return { league: kind.startsWith('league'), length: Number(kind.replace(/\D/g, '')) || null };
}

export interface SeriesPlace {
  /** What the ids of all its matches begin with. */
  series: string;
  kind: SeriesKind;
  /** From 1. */
  number: number;
}

// A match's id says which series it is of. So the series goes wherever its matches do: into a backup, an export, and
// back from an undone delete.

export function newSeries(kind: SeriesKind, unique: string): SeriesPlace {
  return { series: `series-${unique}-${kind}-`, kind, number: 1 };
}

/** `unique` keeps it apart from a deleted match of that number, which may yet come back. */
export function matchIdAt({ series, number }: SeriesPlace, unique: string): string {
  return `${series}${number}-${unique}`;
}

export function seriesPlaceOf(matchId: string): SeriesPlace | null {
  const [, series, kind = '', number] = /^(series-[0-9a-f]+-(\w+)-)([1-9]\d{0,5})-[0-9a-f]+$/.exec(matchId) ?? [];
  return series && SERIES_KIND.test(kind) ? { series, kind: kind as SeriesKind, number: Number(number) } : null;
}

export interface SeriesMatch {
  id: string;
  number: number;
  startedAt: number;
  kind: MatchSetup['kind'];
  rules: string;
  finished: boolean;
  /** The length of its log. */
  steps: number;
  /** `winShare` is 1 for the winner, and split among those who share the win. Being put out counts as `resigned`. */
  seats: { name: string; opponent: OpponentId | null; score: number; winShare: number; resigned: boolean }[];
}

export interface SeriesPlayer {
  name: string;
  opponent: OpponentId | null;
  /** Their seat in the latest match that they sat at, which gives their colour. */
  seat: number;
  /** From 1. Players who are level share one. */
  place: number;
  wins: number;
  /** What the series is ranked by: wins, or in a league the points by place. */
  points: number;
  /** One for each match. Null where it is unfinished, or they did not play. */
  results: ({ score: number; points: number; won: boolean } | null)[];
  /** The means of their reviews, in chance of winning. Null while no throw of theirs has been reviewed. */
  review: { luck: number; errors: number } | null;
}

export interface SeriesView {
  kind: SeriesKind;
  /** "Ann leads, 2–1" */
  headline: string;
  /** Nobody can catch the leader of a best-of, or a league has had its matches and has one leader. */
  decided: boolean;
  matches: Omit<SeriesMatch, 'seats' | 'steps'>[];
  /** The leader first. */
  players: SeriesPlayer[];
  /** Some match is still being reviewed. */
  reviewing: boolean;
  /** No review is an estimate. */
  exact: boolean;
}
