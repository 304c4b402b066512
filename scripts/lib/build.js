import { createHash } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { aside, root, run, say, tool } from './run.js';
import { unlessDone } from './stamp.js';

const INPUTS = ['src', 'rules', 'docs', 'package.json', 'package-lock.json', 'electron.vite.config.ts'];

/** Builds the app and the command line into out/, unless no input has changed since. @returns {void} */
export function ensureBuild() {
  const inputs = createHash('sha256').update(INPUTS.flatMap((name) => describe(join(root, name))).join('\n'));
  unlessDone(join(root, 'out/.built'), inputs.digest('hex'), () => {
    say('Building…');
    run(process.execPath, [tool('electron-vite'), 'build', '--logLevel', 'warn'], aside);
  });
}

/** A line for each file under a path, which changes when the file does. @param {string} path @returns {string[]} */
function describe(path) {
  if (!existsSync(path)) return [];
  const stats = statSync(path);
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
  return readdirSync(path).flatMap((name) => (name.startsWith('.') ? [] : describe(join(path, name))));
}
