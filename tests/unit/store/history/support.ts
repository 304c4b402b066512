import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openHistory, type History } from '../../../../src/main/store/history/history';
import { keyPages } from '../../../../src/main/store/history/keys';
import { listMatches } from '../../../../src/main/store/history/list';
import { loadMatch } from '../../../../src/main/store/history/load';
import { listPlayers } from '../../../../src/main/store/history/players';
import { exportHistory } from '../../../../src/main/store/history/transfer/exportHistory';
import { importHistory } from '../../../../src/main/store/history/transfer/importHistory';
import type { MatchQuery } from '../../../../src/shared/model/history';
import type { LogEntry } from '../../../../src/shared/model/match';
import { replay } from '../../../../src/main/game/match/replay';
import { orRefuse, Refusal } from '../../../../src/shared/model/result';

export function freshFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'farkle-history-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function freshHistory(folder = freshFolder()): History {
  const history = openHistory(folder);
  onTestFinished(() => history.close());
  return history;
}

export function refusalOf(work: () => unknown): Refusal {
  try {
    work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
  throw new Error('Nothing was refused.');
}

export function append(history: History, id: string, ...entries: LogEntry[]): void {
  const { setup, log } = history.load(id);
  history.append(id, log.length, entries, orRefuse(replay(setup, [...log, ...entries])));
}

export const listed = (history: History, query: MatchQuery = {}) =>
  history.use((open) => listMatches(open, query)).matches;

export const idsOf = (history: History, query?: MatchQuery) => listed(history, query).map(({ id }) => id);

export const playerId = (history: History, name: string) =>
  history.use(listPlayers).find((player) => player.name === name)!.id;

/** Every match in full, oldest first. */
export const everything = (history: History) =>
  history.use((open) => [...keyPages(open, {})].flat().map((key) => loadMatch(open, key)));

/** On a connection of its own, for the reason that `isDamaged` gives. */
export function integrityOf({ folder }: History): unknown {
  const fresh = openHistory(folder);
  try {
    return fresh.use(({ database }) => database.pragma('integrity_check', { simple: true }));
  } finally {
    fresh.close();
  }
}

export function exported(history: History, name = 'history.json'): string {
  const path = join(freshFolder(), name);
  exportHistory(history, path);
  return readFileSync(path, 'utf8');
}

export function importInto(history: History, content: string | Buffer, name = 'file.json') {
  const path = join(freshFolder(), name);
  writeFileSync(path, content);
  return importHistory(history, path, { name });
}
