// Lets root run an npm command as a user with no rights and a new home: `node scripts/asOrdinaryUser.js test`.
// Root does the downloading, since the registry's settings and passwords are its own. The user builds and runs.
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ensureBrowser } from './lib/browser.js';
import { copy } from './lib/files.js';
import { fail, isRoot, outputOf, root, run } from './lib/run.js';
import { setUp } from './lib/setup.js';
import { ensureVirtualDisplay } from './lib/system.js';

const NOBODY = 65534;
const MADE_HERE = ['out', 'dist', '.cache', 'test-results', 'packaging/node_modules'];

if (!isRoot || process.platform !== 'linux') fail('Only root on Linux can run a command as another user.');
const runtime = setUp({ build: false });
ensureVirtualDisplay();
ensureBrowser();

// Root's own folders, TMPDIR among them, may be closed to others.
const home = mkdtempSync('/tmp/farkle-user-');
const checkout = join(home, 'farkle-house');
const bin = join(home, 'bin');
const env = {
  HOME: home,
  TMPDIR: join(home, 'tmp'),
  PATH: [bin, dirname(process.execPath), '/usr/local/bin', '/usr/bin', '/bin'].join(':'),
  LANG: 'C.UTF-8',
  CI: process.env.CI,
  ELECTRON_OVERRIDE_DIST_PATH: join(home, 'electron'),
  npm_config_update_notifier: 'false',
};
const asUser = { uid: NOBODY, gid: NOBODY, cwd: checkout, env };

process.on('exit', () => {
  const results = join(checkout, 'test-results');
  if (existsSync(results)) copy(results, join(root, 'test-results'));
  // `rm`, since a process that outlives its test and writes here must not turn a pass into a failure.
  outputOf('rm', ['-rf', home]);
});

rmSync(join(root, 'test-results'), { recursive: true, force: true });
copy(
  root,
  checkout,
  MADE_HERE.map((path) => join(root, path)),
);
copy(runtime.folder, env.ELECTRON_OVERRIDE_DIST_PATH);
mkdirSync(env.TMPDIR);
lendNode();
run('chown', ['-hR', `${NOBODY}:${NOBODY}`, home]);
run('npm', process.argv.slice(2), asUser);

/** Puts this Node and its npm in the user's reach, even if they were installed in root's home. @returns {void} */
function lendNode() {
  const npmScript = realpathSync(outputOf('sh', ['-c', 'command -v npm'])?.trim() ?? fail('npm is not on the PATH.'));
  // A version manager puts a script of its own on the PATH, and keeps npm beside Node.
  const npmFolder = npmScript.endsWith('npm-cli.js')
    ? join(npmScript, '../..')
    : join(process.execPath, '../../lib/node_modules/npm');
  copy(npmFolder, join(home, 'npm'));
  mkdirSync(bin);
  symlinkSync(join(home, 'npm/bin/npm-cli.js'), join(bin, 'npm'));
  const inReach = outputOf(process.execPath, ['--version'], { uid: NOBODY, gid: NOBODY, cwd: '/' }) !== null;
  if (inReach) symlinkSync(process.execPath, join(bin, 'node'));
  else copy(process.execPath, join(bin, 'node'));
}
