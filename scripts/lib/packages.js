import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { aside, npm, root, say } from './run.js';
import { unlessDone } from './stamp.js';

/** Installs the npm packages, unless those of this lock file are in place. @returns {void} */
export function ensurePackages() {
  const modules = join(root, 'node_modules');
  const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  const wanted = createHash('sha256').update(JSON.stringify({ ...packages, '': null }));
  unlessDone(join(modules, '.installed'), wanted.digest('hex'), () => {
    say('Installing the npm packages…');
    // No package needs its install script: better-sqlite3 comes prebuilt, and Electron is fetched apart.
    const flags = ['--ignore-scripts', '--include=dev', '--global=false', '--prefer-offline', '--loglevel=error'];
    npm([...(existsSync(modules) ? ['install', '--no-save'] : ['ci']), ...flags], aside);
  });
}
