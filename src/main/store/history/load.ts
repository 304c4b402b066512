import { LRUCache } from 'lru-cache';
import type { Die } from '../../../shared/model/dice';
import type { LogEntry, MatchEvent, MatchRecord, MatchSetup, OpponentId, SeatSetup } from '../../../shared/model/match';
import type { Profile } from '../../../shared/model/profile';
import { orRefuse } from '../../../shared/model/result';
import { badgeSchema } from '../../formats/badge';
import { profileSchema } from '../../game/rules/schema';
import { eventsOf, replay, type Replay } from '../../game/match/replay';
import type { Connection } from './connection';
import { MatchDamage, noSuchMatch } from './failures';
import { parseLogText } from './logText';

const PROFILES_KEPT = 64;

/** A person's seat shows what they are called now. The computer's keeps the name that the match gave it. */
export const SEAT_NAME = `iif(players.opponent = '', players.name, seats.name)`;

export interface StoredMatch extends MatchRecord {
  note: string;
}

interface MatchRow extends Pick<StoredMatch, 'id' | 'startedAt' | 'note'> {
  kind: MatchSetup['kind'];
  rules: string;
  firstSeats: number;
}

interface SeatRow {
  name: string;
  opponent: OpponentId | '';
  headStart: number | null;
  dice: string | null;
  secret: number | null;
  /** A backup of an older format lacks these. */
  badge?: string | null;
  members?: string | null;
}

interface LogRow {
  steps: number;
  entries: string;
}

const profiles = new LRUCache<string, Profile>({ max: PROFILES_KEPT });

/** Matches under the same rules get the same object, and so share one table of keeps. */
export function profileOf(json: string): Profile {
  let profile = profiles.get(json);
  if (!profile) {
    // The schema fills in any rule that is newer than the match.
    profiles.set(json, (profile = profileSchema.parse(JSON.parse(json))));
  }
  return profile;
}

function seatOf({ name, opponent, headStart, dice, secret, badge, members }: SeatRow): SeatSetup {
  const seat: SeatSetup = { name };
  if (opponent) seat.opponent = opponent;
  if (headStart !== null) seat.headStart = headStart;
  if (dice !== null) seat.dice = JSON.parse(dice) as Die[];
  if (secret !== null) seat.secret = secret === 1;
  if (badge) seat.badge = badgeSchema.parse(JSON.parse(badge));
  if (members) seat.members = JSON.parse(members) as string[];
  return seat;
}

/** The log holds the names of those who joined late as they were typed. */
function nameLatecomers(setup: MatchSetup, log: readonly LogEntry[], late: readonly SeatRow[]): void {
  const isJoin = (event: MatchEvent): event is Extract<MatchEvent, { type: 'join' }> => event.type === 'join';
  orRefuse(eventsOf(setup, log))
    .filter(isJoin)
    .forEach((join, index) => (join.name = late[index]?.name ?? join.name));
}

function logOf(rows: readonly LogRow[]): LogEntry[] {
  const log: LogEntry[] = [];
  for (const { steps, entries } of rows) {
    for (const entry of parseLogText(entries)) log.push(entry);
    if (log.length !== steps) throw new RangeError(`The log has ${log.length} entries, and should have ${steps}.`);
  }
  return log;
}

/** It throws `MatchDamage` if the rows make no sense. Whether the moves are legal is for `checkedMatch` to say. */
export function loadMatch(connection: Connection, key: number): StoredMatch {
  return connection.read(() => {
    const match = connection.row<MatchRow>(
      `SELECT matches.id, started_at AS startedAt, kind, json AS rules, first_seats AS firstSeats, note
       FROM matches JOIN rules ON rules.id = matches.rules WHERE key = ?`,
      key,
    );
    if (!match) throw noSuchMatch(String(key));
    const seats = connection.rows<SeatRow>(
      `SELECT seats.*, ${SEAT_NAME} AS name, opponent, head_start AS headStart, json AS dice
       FROM seats JOIN players ON players.id = player LEFT JOIN dice_sets ON dice_sets.id = dice_set
       WHERE match = ? ORDER BY seat`,
      key,
    );
    const { id, startedAt, kind, firstSeats, note } = match;
    const rows = connection.rows<LogRow>('SELECT steps, entries FROM log WHERE match = ? ORDER BY steps', key);
    let part = 'rules or dice';
    try {
      const setup = { kind, profile: profileOf(match.rules), seats: seats.slice(0, firstSeats).map(seatOf) };
      part = 'moves';
      const log = logOf(rows);
      if (seats.length > firstSeats) nameLatecomers(setup, log, seats.slice(firstSeats));
      return { id, startedAt, setup, log, note };
    } catch (error) {
      throw new MatchDamage(id, `its ${part} cannot be read`, error);
    }
  });
}

/** In seat order. They can be read even where the match's moves cannot. */
export function seatNames(connection: Connection, key: number): string[] {
  const sql = `SELECT ${SEAT_NAME} FROM seats JOIN players ON players.id = player WHERE match = ? ORDER BY seat`;
  return connection.column<string>(sql, key);
}

export function replayOf({ setup, log }: MatchRecord): Replay {
  return orRefuse(replay(setup, log));
}
