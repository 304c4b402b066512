import { createHash } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { writeLicences } from './licences.js';
import { aside, root, run, say, tool } from './run.js';
import { unlessDone } from './stamp.js';

const INPUTS = [
  'src',
  'rules',
  'docs',
  'packaging/icons',
  'package.json',
  'package-lock.json',
  'electron.vite.config.ts',
  'vite.phone.config.ts',
];

/** Builds the app and the command line into out/, unless no input has changed since. @returns {void} */
export function ensureBuild() {
  unlessDone(join(root, 'out/.built'), fingerprint(INPUTS), () => {
    say('Building…');
    run(process.execPath, [tool('electron-vite'), 'build', '--logLevel', 'warn'], aside);
    buildPhonePage();
    writeLicences();
  });
}

/** @returns {void} */
export function buildPhonePage() {
  run(process.execPath, [tool('vite'), 'build', '--config=vite.phone.config.ts', '--logLevel', 'warn'], aside);
}

/** Changes when any file under these paths does. @param {string[]} paths @returns {string} */
export function fingerprint(paths) {
  const lines = paths.flatMap((path) => describe(join(root, path)));
  return createHash('sha256').update(lines.join('\n')).digest('hex');
}

/** @param {string} path @returns {string[]} */
function describe(path) {
  if (!existsSync(path)) return [];
  const stats = statSync(path);
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
  const names = readdirSync(path).filter((name) => !name.startsWith('.') && name !== 'node_modules');
  return names.flatMap((name) => describe(join(path, name)));
}
