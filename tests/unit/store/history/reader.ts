// A program of its own, for a test to deny writing to. It prints how many matches it could list and export.
import Sqlite from 'better-sqlite3';
import { openHistory } from '../../../../src/main/store/history/history';
import { listMatches } from '../../../../src/main/store/history/list';
import { exportHistory } from '../../../../src/main/store/history/transfer/exportHistory';

const [folder = '', file = '', user] = process.argv.slice(2);

// Permissions do not bind root. SQLite is loaded first, as the other user may not be able to read it.
new Sqlite(':memory:').close();
if (process.getuid?.() === 0) process.setuid?.(Number(user));

const history = openHistory(folder);
console.log(history.use((open) => listMatches(open, {})).matches.length, exportHistory(history, file).exported);
history.close();
