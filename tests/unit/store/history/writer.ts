// A program of its own, for tests to kill or to starve. It prints a line for each move once that has been saved.
import { writeSync } from 'node:fs';
import { rewind } from '../../../../src/main/game/match/replay';
import { openHistory } from '../../../../src/main/store/history/history';
import { Refusal } from '../../../../src/shared/model/result';
import { playedMatch, setupOf } from './matches';

const [folder = '', firstSeed, matches, user] = process.argv.slice(2);
const history = openHistory(folder);

if (user && process.getuid?.() === 0) {
  // Permissions do not bind root. SQLite is loaded first, as the other user may not be able to read it.
  const { default: Sqlite } = await import('better-sqlite3');
  new Sqlite(':memory:').close();
  process.setuid?.(Number(user));
}

try {
  for (let seed = Number(firstSeed); seed < Number(firstSeed) + Number(matches); seed++) {
    const { record, played } = playedMatch(seed, setupOf(['Ann', 'Ben']));
    history.create({ ...record, log: [] }, rewind(played, 0));
    record.log.forEach((entry, step) => {
      history.append(record.id, step, [entry], rewind(played, step + 1));
      writeSync(1, `${seed} ${step + 1}\n`);
    });
  }
  history.close();
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  writeSync(2, `${error.code}: ${error.message}`);
}
