import type { Review } from '../../../shared/model/review';
import {
  termsOf,
  type SeriesKind,
  type SeriesMatch,
  type SeriesPlayer,
  type SeriesView,
} from '../../../shared/model/series';
import { nameKey } from '../../../shared/text/names';
import { formatSeriesPoints } from '../../../shared/text/seriesWords';
import { listed } from '../../../shared/text/words';

type Seat = SeriesMatch['seats'][number];
export type SeriesReview = Pick<Review, 'exact' | 'players'>;

/** Sums of thirds are not exact. */
const LEVEL = 1e-9;

/** A point for playing, one for each player who finished behind, and a half for each who was level. */
function leaguePoints(seat: Seat, seats: readonly Seat[]): number {
  const ahead = (other: Seat): number =>
    Math.sign(
      seat.winShare - other.winShare || Number(other.resigned) - Number(seat.resigned) || seat.score - other.score,
    );
  return seats.reduce((points, other) => points + (1 + ahead(other)) / 2, 0.5);
}

/** `reviews` has one for each match: null where there will be none, and undefined while it is being made. */
export function seriesViewOf(
  kind: SeriesKind,
  matches: readonly SeriesMatch[],
  reviews: readonly (SeriesReview | null | undefined)[],
): SeriesView {
  const { league, length } = termsOf(kind);
  const sittings = matches.flatMap((match, index) => match.seats.map((seat, at) => ({ match, index, seat, at })));
  const byPlayer = Map.groupBy(sittings, ({ seat }) => `${seat.opponent} ${nameKey(seat.name)}`);
  const unranked = [...byPlayer.values()].map((all): Omit<SeriesPlayer, 'place'> => {
    const played = all.filter(({ match }) => match.finished);
    const results: SeriesPlayer['results'] = matches.map(() => null);
    for (const { match, index, seat } of played) {
      const points = league ? leaguePoints(seat, match.seats) : seat.winShare;
      results[index] = { score: seat.score, points, won: seat.winShare > 0 };
    }
    // A player whose turns were all entered as totals has had neither luck nor errors that anyone knows of.
    const seen = played
      .flatMap(({ index, at }) => reviews[index]?.players[at] ?? [])
      .filter(({ luck, decisions }) => luck !== 0 || decisions > 0);
    const {
      seat: { name, opponent },
      at,
    } = all.at(-1)!;
    return {
      name,
      opponent,
      seat: at,
      wins: sum(played.map(({ seat }) => seat.winShare)),
      points: sum(results.map((result) => result?.points ?? 0)),
      results,
      review:
        seen.length === 0
          ? null
          : {
              luck: sum(seen.map(({ luck }) => luck)) / seen.length,
              errors: sum(seen.map(({ errors, conceded }) => errors - conceded)) / seen.length,
            },
    };
  });
  const players = unranked
    .map((player) => ({ ...player, place: 1 + unranked.filter(({ points }) => points > player.points + LEVEL).length }))
    .sort((a, b) => a.place - b.place);

  const finished = matches.filter((match) => match.finished).length;
  const lead = (players[0]?.points ?? 0) - (players[1]?.points ?? 0);
  const toPlay = Math.max(0, (length ?? Infinity) - finished);
  // A league is played out, as the places behind the leader count too.
  const decided = lead > toPlay + LEVEL && !(league && toPlay > 0);
  return {
    kind,
    headline: finished === 0 ? 'No match is finished yet' : headlineOf(players, decided),
    decided,
    matches: matches.map(({ seats, steps, ...match }) => match),
    players,
    reviewing: reviews.includes(undefined),
    exact: reviews.every((review) => review?.exact ?? true),
  };
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function headlineOf(players: readonly SeriesPlayer[], decided: boolean): string {
  const leaders = players.filter(({ place }) => place === 1).map(({ name }) => name);
  const [first, second] = players.map(({ points }) => formatSeriesPoints(points));
  if (leaders.length > 1)
    return `${leaders.length === players.length ? 'All' : `${listed(leaders)} are`} level on ${first}`;
  // The app's own name for a player who has typed none is "You".
  const s = leaders[0] === 'You' ? '' : 's';
  return `${leaders[0]} ${decided ? `win${s} the series` : `lead${s}`}, ${first}–${second ?? 0}`;
}
