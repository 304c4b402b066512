import type { Player, Progress } from '../../../../shared/model/history';
import type { ErrorStats, Happenings, HeadToHead, Overview, PlayerDetail } from '../../../../shared/model/stats';
import type { Connection } from '../connection';
import { chosenBy, countMatches, type ChosenMatches } from '../keys';
import { bestSeats, compareSeats, Ratings, type SeatResult } from './ratings';
import { Trend } from './trend';

interface SeatRow extends SeatResult {
  key: number;
  startedAt: number;
  real: number;
  happenings: string | null;
  /** These are null until the match has been reviewed. */
  decisions: number | null;
  errors: number | null;
  exact: number | null;
}

/** The seats of each finished match, oldest first, one match at a time. */
function* finishedMatches(connection: Connection, filter: ChosenMatches): Generator<SeatRow[]> {
  const { where, values } = chosenBy(filter);
  const rows = connection.each<SeatRow>(
    `SELECT key, started_at AS startedAt, kind = 'real' AS real, player, score, win_share AS share, resigned,
       turns, farkles, banked, best_turn AS bestTurn, happenings, decisions, errors, exact
     FROM matches CROSS JOIN seats ON seats.match = key LEFT JOIN reviews USING (match, seat)
     WHERE ${where} AND finished ORDER BY key`,
    values,
  );
  let seats: SeatRow[] = [];
  for (const row of rows) {
    if (seats[0] && seats[0].key !== row.key) {
      yield seats;
      seats = [];
    }
    seats.push(row);
  }
  if (seats.length > 0) yield seats;
}

/** What is worked out for one player alone. */
class Detail {
  readonly #player: number;
  readonly #rivals = new Map<number, HeadToHead>();
  readonly #happenings: Happenings = {};
  readonly #trend = new Trend();
  readonly #errorTrend = new Trend();
  readonly #errors: Omit<ErrorStats, 'trend'> = { reviewed: 0, waiting: 0, decisions: 0, errors: 0, exact: true };

  constructor(player: number) {
    this.#player = player;
  }

  /** `ratings` have taken in this match already. */
  add(seats: readonly SeatRow[], ratings: Ratings): void {
    const own = seats.filter(({ player }) => player === this.#player);
    for (const { happenings } of own) {
      const counts = Object.entries(JSON.parse(happenings ?? '{}') as Happenings) as [keyof Happenings, number][];
      for (const [what, times] of counts) this.#happenings[what] = (this.#happenings[what] ?? 0) + times;
    }
    const [first] = own;
    const [best] = bestSeats(own);
    if (!first || !best || seats.length === 1) return;
    this.#addErrors(own, first);
    if (own.length === seats.length) return;
    this.#trend.add(first.startedAt, ratings.of(this.#player).rating);
    for (const other of bestSeats(seats).filter(({ player }) => player !== this.#player)) {
      const record = this.#rivals.get(other.player) ?? { rival: other.player, ahead: 0, level: 0, behind: 0 };
      const order = compareSeats(best, other);
      record[order > 0 ? 'ahead' : order < 0 ? 'behind' : 'level']++;
      this.#rivals.set(other.player, record);
    }
  }

  #addErrors(own: readonly SeatRow[], { exact, startedAt }: SeatRow): void {
    const totals = this.#errors;
    if (exact === null) return void totals.waiting++;
    const decisions = own.reduce((sum, seat) => sum + (seat.decisions ?? 0), 0);
    const errors = own.reduce((sum, seat) => sum + (seat.errors ?? 0), 0);
    if (decisions === 0) return;
    totals.reviewed++;
    totals.decisions += decisions;
    totals.errors += errors;
    totals.exact &&= exact === 1;
    this.#errorTrend.add(startedAt, errors, decisions);
  }

  result(): PlayerDetail {
    const met = ({ ahead, level, behind }: HeadToHead): number => ahead + level + behind;
    return {
      player: this.#player,
      happenings: this.#happenings,
      headToHead: [...this.#rivals.values()].sort((a, b) => met(b) - met(a)),
      ratings: this.#trend.points('latest'),
      errors: { ...this.#errors, trend: this.#errorTrend.points() },
    };
  }
}

/** One pass over the summaries of the finished matches. Its memory depends on the number of players alone. */
export function overviewOf(
  connection: Connection,
  { player, ...filter }: ChosenMatches,
  progress?: Progress,
): Overview {
  return connection.read(() => {
    const total = countMatches(connection, filter, 'finished');
    const players = connection.rows<Player>(`SELECT id, name, nullif(opponent, '') AS opponent FROM players`);
    const ratings = new Ratings(players);
    const detail = player === undefined ? null : new Detail(player);
    let [matches, realMatches] = [0, 0];
    for (const seats of finishedMatches(connection, filter)) {
      ratings.add(seats);
      detail?.add(seats, ratings);
      realMatches += seats[0]?.real ?? 0;
      matches++;
      progress?.(matches / total);
    }
    return { matches, realMatches, players: ratings.ranked(), detail: detail?.result() ?? null };
  });
}
