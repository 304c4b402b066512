import type { MatchRecord, MatchSetup, SeatSetup } from '../../../shared/model/match';
import { writtenProfile } from '../../../shared/model/profileFormat';
import type { Happenings } from '../../../shared/model/stats';
import { TurnWatcher } from '../../formats/turnFacts';
import type { Replay } from '../../game/match/replay';
import { winShares } from '../../game/match/standing';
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
  happenings?: Happenings;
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
  const count = (seat: number, what: keyof Happenings, times: number = 1): void => {
    const summary = seats[seat]?.summary;
    if (summary && times > 0) (summary.happenings ??= {})[what] = (summary.happenings[what] ?? 0) + times;
  };
  const watcher = new TurnWatcher();
  for (const moment of moments) {
    if (moment.event.type === 'adjust') count(moment.event.seat, 'adjustments');
    const facts = watcher.see(moment);
    const summary = facts && seats[facts.result.seat]?.summary;
    if (!summary) continue;
    const turn = facts.result;
    const { seat, outcome } = turn;
    if (outcome === 'sat-out') continue;
    if (facts.taken) count(seat, 'taken');
    if (facts.taken && outcome === 'bank') count(seat, 'takenAndBanked');
    count(seat, 'chances', facts.chances);
    count(seat, 'badgeUses', facts.badgeUses);
    if (outcome === 'overshot' || outcome === 'wins' || outcome === 'out') count(seat, outcome);
    summary.turns++;
    if (outcome !== 'bank' && outcome !== 'wins' && outcome !== 'out') summary.farkles++;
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
