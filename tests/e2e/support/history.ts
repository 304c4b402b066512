import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { App } from './app';

const HOUR = 3_600_000;
const tavern = JSON.parse(readFileSync('rules/tavern.json', 'utf8'));

export const LONG_NAME = 'Wilhelmina Featherstonehaugh-Cholmondley';

/** A match of real dice under the tavern's rules, to 4,000, as an export holds it. */
export function byTotals(id: string, names: string[], totals: number[], hoursAgo: number, note = '') {
  const startedAt = new Date(Date.now() - hoursAgo * HOUR).toISOString();
  const log = totals.map((points) => ({ type: 'total', points }));
  return { id, startedAt, note, kind: 'real', profile: tavern, seats: names.map((name) => ({ name })), log };
}

export function writeExport(path: string, matches: object[]): string {
  writeFileSync(path, JSON.stringify({ content: 'farkle-house-history', format: 1, matches }));
  return path;
}

/** Adds matches through the command line, while the app runs. */
export function addMatches(app: App, matches: object[]): void {
  app.cli('history', 'import', writeExport(join(app.dataFolder, '..', 'added.json'), matches));
}

/** Matches of the app's dice, twenty hours apart, in which Ann plays as a novice does against the computer. */
export function simulated(app: App, count: number, players = ['novice', 'steady']): object[] {
  const scratch = new App(mkdtempSync(join(app.dataFolder, '..', 'scratch-')));
  const path = join(scratch.dataFolder, 'all.json');
  scratch.cli('simulate', '--rules', 'tavern', '--players', String(players), '--matches', String(count), '--save');
  scratch.cli('history', 'export', path);
  return JSON.parse(readFileSync(path, 'utf8')).matches.map((match: { seats: object[] }, index: number) => ({
    ...match,
    startedAt: new Date(Date.now() - (count - index) * 20 * HOUR).toISOString(),
    seats: [{ name: 'Ann' }, { name: 'Old Badger', opponent: 'steady' }],
  }));
}

export function family(): object[] {
  const twelve = [LONG_NAME, 'Ann', 'Ben', ...'Dev Eli Flo Gus Hal Ida Jo Kit Lou'.split(' ')];
  return [
    byTotals('open', ['Ann', 'Ben'], [350, 0, 1200], 0),
    byTotals('birthday', ['Ben', 'Zoë'], [500, 4050], 1, 'Grandma’s birthday. <b>Six of a kind</b> at the end!'),
    byTotals('party', twelve, [...twelve.map((_, seat) => seat * 250), 4000], 30),
    byTotals('old', ['Annie', 'Zoë'], [4000], 24 * 400),
  ];
}
