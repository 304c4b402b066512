import { copyFileSync, lstatSync, mkdirSync, readdirSync, readlinkSync, renameSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';

/**
 * Copies a file or a folder, with its links as they are. Node's own `cpSync` can end the process on Windows, under a
 * path such as C:\Users\Jiří (nodejs/node#61878).
 * @param {string} from @param {string} to @param {string[]} [skipped] Paths under `from` to leave out. @returns {void}
 */
export function copy(from, to, skipped = []) {
  if (skipped.includes(from)) return;
  const stats = lstatSync(from);
  mkdirSync(stats.isDirectory() ? to : dirname(to), { recursive: true });
  if (stats.isSymbolicLink()) symlinkSync(readlinkSync(from), to);
  else if (stats.isFile()) copyFileSync(from, to);
  else if (stats.isDirectory()) for (const name of readdirSync(from)) copy(join(from, name), join(to, name), skipped);
}

/**
 * Renames what was just written, which a virus scanner on Windows may hold for some seconds.
 * @param {string} from @param {string} to @returns {void}
 */
export function renameWhenFree(from, to) {
  for (let triesLeft = process.platform === 'win32' ? 60 : 0; ; triesLeft--) {
    try {
      return renameSync(from, to);
    } catch (error) {
      if (triesLeft === 0) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500);
    }
  }
}
