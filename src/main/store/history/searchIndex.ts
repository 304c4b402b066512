import type { MatchSetup } from '../../../shared/model/match';
import type { Connection } from './connection';

/** All that a match can be found by is a word in one full-text index, so that any mix of filters is one quick query. */
export const tag = {
  player: (id: number): string => `p${id}`,
  winner: (id: number): string => `w${id}`,
  loser: (id: number): string => `l${id}`,
  rules: (id: number): string => `r${id}`,
  kind: (kind: MatchSetup['kind']): string => kind,
  finished: (finished: boolean): string => (finished ? 'finished' : 'unfinished'),
  shared: 'shared',
};

interface IndexedSeat {
  kind: MatchSetup['kind'];
  rules: number;
  note: string;
  finished: number;
  player: number;
  share: number;
}

/** Call it after any change to a match's players, result or note. */
export function indexMatch(connection: Connection, key: number): void {
  const seats = connection.rows<IndexedSeat>(
    `SELECT kind, rules, note, finished, player, win_share AS share
     FROM matches JOIN seats ON seats.match = key WHERE key = ?`,
    key,
  );
  const [match] = seats;
  if (!match) return void connection.run('DELETE FROM search WHERE rowid = ?', BigInt(key));
  const tags = [tag.rules(match.rules), tag.kind(match.kind), tag.finished(match.finished === 1)];
  for (const { player, share } of seats) {
    tags.push(tag.player(player));
    if (match.finished) tags.push(share > 0 ? tag.winner(player) : tag.loser(player));
    if (share > 0 && share < 1) tags.push(tag.shared);
  }
  const sql = 'INSERT OR REPLACE INTO search (rowid, tags, note) VALUES (?, ?, ?)';
  connection.run(sql, BigInt(key), tags.join(' '), match.note);
}
