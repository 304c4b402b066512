import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { aside, npm, root, say } from './run.js';
import { unlessDone } from './stamp.js';

/**
 * No package needs its install script: better-sqlite3 comes prebuilt, and Electron is fetched apart. The rest undoes
 * what an npm command that called us passes down.
 */
export const INSTALL_FLAGS = ['--ignore-scripts', '--global=false', '--location=project', '--dry-run=false'];

/**
 * Installs a folder's npm packages, unless those of its lock file are in place.
 * @param {string} [folder] @returns {void}
 */
export function ensurePackages(folder = root) {
  const modules = join(folder, 'node_modules');
  const { packages } = JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8'));
  const wanted = createHash('sha256').update(JSON.stringify({ ...packages, '': null }));
  unlessDone(join(modules, '.installed'), wanted.digest('hex'), () => {
    say('Installing the npm packages…');
    const command = existsSync(modules) ? ['install', '--no-save'] : ['ci'];
    const flags = [...INSTALL_FLAGS, '--include=dev', '--prefer-offline', '--loglevel=error', `--prefix=${folder}`];
    npm([...command, ...flags], { ...aside, cwd: folder });
  });
}
