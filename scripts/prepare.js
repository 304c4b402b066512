// npm runs this before it packs the project: for `npm pack`, and for an install from a git URL.
import { copyFileSync, existsSync, mkdirSync, realpathSync, rmSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ensureBuild } from './lib/build.js';
import { ensurePackages, INSTALL_FLAGS } from './lib/packages.js';
import { aside, manifestOf, npm, root } from './lib/run.js';

ensurePackages();
ensureBuild();
// For a git URL npm runs this twice, and sets the variable the first time.
if (basename(root).startsWith('git-clone') && !process.env._PACOTE_NO_PREPARE_) mendGlobalInstall();

/**
 * Asked for `install -g GIT_URL`, npm (10 and 11) replaces the folder that it is about to unpack into with a link to
 * its temporary clone, which it then deletes. This puts back the folder, and the dependencies that were in it.
 * @returns {void}
 */
function mendGlobalInstall() {
  const prefix = process.env.npm_config_global_prefix ?? '';
  const target = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', manifestOf(root).name);
  if (!existsSync(target) || realpathSync(target) !== realpathSync(root)) return;
  unlinkSync(target);
  mkdirSync(target);
  for (const file of ['package.json', 'package-lock.json']) copyFileSync(join(root, file), join(target, file));
  npm(['ci', '--omit=dev', ...INSTALL_FLAGS, `--prefix=${target}`], aside);
  rmSync(join(target, 'package-lock.json'));
}
