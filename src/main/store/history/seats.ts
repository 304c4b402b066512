import type { SeatSetup } from '../../../shared/model/match';
import { nameKey, tidyName } from '../../../shared/text/names';
import { OPPONENTS } from '../../../shared/model/opponents';
import type { Connection } from './connection';
import type { PackedSeat, SeatSummary } from './pack';

/** A person is known by their name, and the computer by its way of playing. */
function playerOf(connection: Connection, { name, opponent }: SeatSetup): number {
  const identity = [opponent ?? nameKey(name), opponent ?? ''];
  const shown = opponent ? OPPONENTS[opponent].name : tidyName(name);
  const known = connection.value<number>('SELECT id FROM players WHERE name_key = ? AND opponent = ?', ...identity);
  return (
    known ?? connection.insert('INSERT INTO players (name, name_key, opponent) VALUES (?, ?, ?)', shown, ...identity)
  );
}

/** Someone who is in no match any more is forgotten. */
export function forgetIdlePlayers(connection: Connection, players: readonly number[]): void {
  for (const id of players) {
    connection.run('DELETE FROM players WHERE id = ? AND NOT EXISTS (SELECT 1 FROM seats WHERE player = id)', id);
  }
}

function diceSetOf(connection: Connection, { dice }: SeatSetup): number | null {
  if (!dice) return null;
  const json = JSON.stringify(dice);
  const known = connection.value<number>('SELECT id FROM dice_sets WHERE json = ?', json);
  return known ?? connection.insert('INSERT INTO dice_sets (json) VALUES (?)', json);
}

function jsonOrNull(value: object | undefined): string | null {
  return value ? JSON.stringify(value) : null;
}

function columnsOf({
  score,
  winShare,
  resigned,
  helped,
  turns,
  farkles,
  banked,
  bestTurn,
  happenings,
}: SeatSummary): unknown[] {
  return [score, winShare, resigned, helped, turns, farkles, banked, bestTurn, jsonOrNull(happenings)];
}

export function insertSeat(
  connection: Connection,
  key: number,
  seat: number,
  { setup, summary }: PackedSeat,
  player: number = playerOf(connection, setup),
): void {
  const secret = setup.secret === undefined ? null : Number(setup.secret);
  connection.run(
    `INSERT INTO seats (match, seat, player, name, head_start, dice_set, secret, badge, members,
       score, win_share, resigned, helped, turns, farkles, banked, best_turn, happenings)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    [key, seat, player, setup.name, setup.headStart ?? null, diceSetOf(connection, setup), secret],
    [setup.badge, setup.members].map(jsonOrNull),
    columnsOf(summary),
  );
}

export function updateSeat(connection: Connection, key: number, seat: number, { summary }: PackedSeat): void {
  connection.run(
    `UPDATE seats SET score = ?, win_share = ?, resigned = ?, helped = ?, turns = ?, farkles = ?, banked = ?,
       best_turn = ?, happenings = ? WHERE match = ? AND seat = ?`,
    columnsOf(summary),
    key,
    seat,
  );
}

/** Writes every seat afresh. A correction may have added, removed or moved those who joined late. */
export function rewriteSeats(connection: Connection, key: number, seats: readonly PackedSeat[]): void {
  const first = connection.value<number>('SELECT first_seats FROM matches WHERE key = ?', key) ?? 0;
  const late = connection.rows<{ player: number; name: string }>(
    'DELETE FROM seats WHERE match = ? AND seat >= ? RETURNING player, name',
    key,
    first,
  );
  seats.forEach((packed, seat) => {
    if (seat < first) return updateSeat(connection, key, seat, packed);
    // They may have been renamed since the caller loaded the match.
    insertSeat(connection, key, seat, packed, late.find(({ name }) => name === packed.setup.name)?.player);
  });
  forgetIdlePlayers(
    connection,
    late.map(({ player }) => player),
  );
}
