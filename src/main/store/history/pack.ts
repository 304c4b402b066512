import type { MatchRecord, MatchSetup, SeatSetup } from '../../../shared/model/match';
import { writtenProfile } from '../../../shared/model/profileFormat';
import type { Replay } from '../../game/match/replay';
import { winShares } from '../../game/match/state';
import { makeLogText } from './logText';

/** Keeps a row of the log within one page of the database. */
const ENTRIES_IN_A_ROW = 64;

export interface SeatSummary {
  score: number;
  winShare: number;
  resigned: 0 | 1;
  helped: 0 | 1;
  turns: number;
  farkles: number;
  banked: number;
  bestTurn: number;
}

export interface PackedSeat {
  setup: SeatSetup;
  summary: SeatSummary;
}

/** A match as its rows hold it. It is plain data, so that the work of packing is done before the database is locked. */
export interface PackedMatch {
  id: string;
  startedAt: number;
  kind: MatchSetup['kind'];
  rules: { name: string; json: string };
  firstSeats: number;
  note: string;
  finished: boolean;
  seats: PackedSeat[];
  log: { steps: number; entries: string }[];
}

export function packSeats({ state, moments }: Replay): PackedSeat[] {
  const shares = winShares(state);
  const seats = state.seats.map(({ setup, score, resigned, helped }, seat): PackedSeat => ({
    setup,
    summary: {
      score,
      winShare: shares[seat] ?? 0,
      resigned: resigned ? 1 : 0,
      helped: helped ? 1 : 0,
      turns: 0,
      farkles: 0,
      banked: 0,
      bestTurn: 0,
    },
  }));
  for (const { after } of moments) {
    const turn = after.ended;
    const summary = turn && seats[turn.seat]?.summary;
    if (!turn || !summary || turn.outcome === 'sat-out') continue;
    summary.turns++;
    if (turn.outcome !== 'bank') summary.farkles++;
    summary.banked += turn.points;
    summary.bestTurn = Math.max(summary.bestTurn, turn.points);
  }
  return seats;
}

export function packMatch({ id, startedAt, setup, log }: MatchRecord, played: Replay, note: string = ''): PackedMatch {
  const rows: PackedMatch['log'] = [];
  for (let from = 0; from < log.length; from += ENTRIES_IN_A_ROW) {
    const entries = log.slice(from, from + ENTRIES_IN_A_ROW);
    rows.push({ steps: from + entries.length, entries: makeLogText(entries) });
  }
  return {
    id,
    startedAt: Math.floor(startedAt),
    kind: setup.kind,
    rules: { name: setup.profile.name, json: JSON.stringify(writtenProfile(setup.profile)) },
    firstSeats: setup.seats.length,
    note,
    finished: played.state.stage === 'over',
    seats: packSeats(played),
    log: rows,
  };
}
