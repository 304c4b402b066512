import Sqlite from 'better-sqlite3';
import { join } from 'node:path';
import { rewind } from '../../src/main/game/match/replay';
import type { History } from '../../src/main/store/history/history';
import { median, report } from '../report';
import { simulated } from './fill';

const MATCHES = 20;

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;

/** Each move is timed in turn with one row committed to an otherwise empty database, with the same settings. */
export function benchSavedMove(history: History): void {
  const bare = new Sqlite(join(history.folder, 'bare.sqlite'));
  for (const setting of ['journal_mode = WAL', 'synchronous = FULL', 'fullfsync = ON']) bare.pragma(setting);
  const insert = bare.exec('CREATE TABLE events (json TEXT)').prepare('INSERT INTO events VALUES (?)');
  const [moves, commits]: [number[], number[]] = [[], []];
  for (const { record, played } of simulated(MATCHES)) {
    history.create({ ...record, log: [] }, rewind(played, 0));
    record.log.forEach((entry, step) => {
      const soFar = rewind(played, step + 1);
      moves.push(timed(() => history.append(record.id, step, [entry], soFar)));
      commits.push(timed(() => insert.run(JSON.stringify(entry))));
    });
  }
  bare.close();
  for (const [name, average] of Object.entries({ median, mean })) {
    const baseline = { name: 'a bare commit', value: average(commits) };
    report({ name: `A saved move, ${name}`, value: average(moves), unit: 'ms', baseline, goal: { atMost: 2 } });
  }
}
