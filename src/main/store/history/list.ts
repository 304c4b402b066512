import type { MatchFilter, MatchPage, MatchQuery, MatchSummary } from '../../../shared/model/history';
import type { OpponentId } from '../../../shared/model/match';
import { nameKey } from '../../../shared/text/names';
import { turnsOf } from '../../game/match/replay';
import type { Connection } from './connection';
import { keysOf } from './keys';
import { SEAT_NAME } from './load';
import { tag } from './searchIndex';
import { soundMatch } from './soundness';

const PAGE_SIZE = 50;
/** No match has this tag. */
const NOTHING = 'nothing';

interface Named {
  id: number;
  name: string;
}

type MatchRow = Omit<MatchSummary, 'finished' | 'untargeted' | 'rounds' | 'players'> & {
  finished: number;
  untargeted: number | null;
};
type SeatRow = Record<'player' | 'score' | 'share' | 'resigned' | 'helped' | 'turns', number> & {
  name: string;
  opponent: OpponentId | '';
  badge: string | null;
  members: string | null;
};

/** For searching, "zoe" finds Zoë. */
function plain(text: string): string {
  return nameKey(text)
    .normalize('NFD')
    .replace(/\p{Diacritic}/gu, '');
}

function anyOf(tags: readonly string[]): string {
  return `tags:(${tags.join(' OR ') || NOTHING})`;
}

function searchTerms(connection: Connection, search: string): string[] {
  const words = search.split(/[\s,]+/).filter(Boolean);
  if (words.length === 0) return [];
  const tagged = (sql: string, tagOf: (id: number) => string): { name: string; tag: string }[] =>
    connection.rows<Named>(sql).map(({ id, name }) => ({ name: plain(name), tag: tagOf(id) }));
  const names = [
    ...tagged(`SELECT id, name || ' ' || opponent AS name FROM players`, tag.player),
    ...tagged('SELECT id, name FROM rules', tag.rules),
  ];
  return words.map((word) => {
    const wanted = plain(word);
    const named = anyOf(names.filter(({ name }) => wanted && name.includes(wanted)).map((found) => found.tag));
    // Only letters and digits reach the query, so nothing that is typed can be taken for its syntax.
    const parts = word.normalize('NFC').match(/[\p{L}\p{N}]+/gu) ?? [];
    return parts.length > 0 ? `(${named} OR (${parts.map((part) => `note:"${part}"*`).join(' AND ')}))` : named;
  });
}

function resultTag({ result, player }: MatchFilter): string {
  if (result === 'shared') return tag.shared;
  if (player === undefined || result === 'finished') return tag.finished(true);
  return result === 'won' ? tag.winner(player) : tag.loser(player);
}

function termsOf(connection: Connection, filter: MatchFilter): string[] {
  const terms = searchTerms(connection, filter.search ?? '');
  if (filter.player !== undefined) terms.push(anyOf([tag.player(filter.player)]));
  if (filter.kind) terms.push(anyOf([tag.kind(filter.kind)]));
  if (filter.result) terms.push(anyOf([resultTag(filter)]));
  if (filter.unfinished) terms.push(anyOf([tag.finished(false)]));
  if (filter.rules !== undefined) {
    terms.push(anyOf(connection.column<number>('SELECT id FROM rules WHERE name = ?', filter.rules).map(tag.rules)));
  }
  return terms;
}

/** Nearly always someone has had a turn in every round. Only a match in which that may not be so is replayed. */
function roundsOf(connection: Connection, key: number, kind: MatchRow['kind'], seats: readonly SeatRow[]): number {
  const sql = `SELECT 1 FROM log WHERE match = ? AND (instr(entries, '"sit-out"') OR instr(entries, '"join"'))`;
  const played = kind === 'real' && connection.value(sql, key) ? soundMatch(connection, key)?.played : undefined;
  return played ? (turnsOf(played).at(-1)?.round ?? 0) : Math.max(...seats.map(({ turns }) => turns));
}

function summaryOf(connection: Connection, key: number): MatchSummary | undefined {
  const match = connection.row<MatchRow>(
    `SELECT matches.id, started_at AS startedAt, kind, name AS rules, json ->> '$.end.target' AS target,
       json ->> '$.end.mode' = 'rounds' AS untargeted, finished, note
     FROM matches JOIN rules ON rules.id = matches.rules WHERE key = ?`,
    key,
  );
  if (!match) return undefined;
  const seats = connection.rows<SeatRow>(
    `SELECT player, ${SEAT_NAME} AS name, opponent, score, win_share AS share, resigned, helped, turns,
       iif(json_valid(badge), badge ->> 'name', NULL) AS badge, iif(json_valid(members), members, NULL) AS members
     FROM seats JOIN players ON players.id = player WHERE match = ? ORDER BY seat`,
    key,
  );
  const { untargeted, ...listed } = match;
  return {
    ...listed,
    ...(untargeted === 1 && { untargeted: true }),
    finished: match.finished === 1,
    rounds: roundsOf(connection, key, match.kind, seats),
    players: seats.map(({ player, name, opponent, score, share, resigned, helped, badge, members }) => ({
      player,
      name,
      opponent: opponent || null,
      score,
      won: share > 0,
      resigned: resigned === 1,
      helped: helped === 1,
      ...(badge !== null && { badge }),
      ...(members !== null && { members: JSON.parse(members) as string[] }),
    })),
  };
}

/** A page costs the same however deep it lies: it starts from a key, and never counts or skips rows. */
export function listMatches(connection: Connection, query: MatchQuery): MatchPage {
  const { limit = PAGE_SIZE, after = Infinity } = query;
  const [first, end] = keysOf(query);
  const bounds = [first, Math.min(end, after), limit + 1].map(BigInt);
  const page = 'rowid >= ? AND rowid < ? ORDER BY rowid DESC LIMIT ?';
  return connection.read(() => {
    const terms = termsOf(connection, query).join(' AND ');
    const found = terms
      ? connection.column<number>(`SELECT rowid FROM search WHERE search MATCH ? AND ${page}`, terms, bounds)
      : connection.column<number>(`SELECT rowid FROM matches WHERE ${page}`, bounds);
    const keys = found.slice(0, limit);
    return {
      matches: keys.flatMap((key) => summaryOf(connection, key) ?? []),
      next: found.length > limit ? (keys.at(-1) ?? null) : null,
    };
  });
}

/** The names of the rules that matches were played under. */
export function listRules(connection: Connection): string[] {
  const sql = 'SELECT DISTINCT name FROM rules WHERE EXISTS (SELECT 1 FROM matches WHERE matches.rules = rules.id)';
  return connection.column<string>(sql).sort((a, b) => a.localeCompare(b));
}
