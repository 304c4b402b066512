import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { copy } from './files.js';
import { manifestOf, root } from './run.js';

const SQLITE = 'node_modules/better-sqlite3';

/** Copies what runs, and only that, into the folder that is packaged. @param {string} stage @returns {void} */
export function stageApp(stage) {
  const binary = `${SQLITE}/prebuilds/${process.platform}-${process.arch}.node`;
  for (const path of ['out', 'LICENSE', `${SQLITE}/lib`, binary]) {
    copy(join(root, path), join(stage, path));
  }
  copy(join(root, 'packaging/entry.js'), join(stage, 'entry.js'));
  copy(join(root, 'packaging/icons/512.png'), join(stage, 'icon.png'));

  // Its one dependency holds C++ headers, which a prebuilt binary does not need.
  const sqlite = { ...manifestOf(join(root, SQLITE)), dependencies: {}, devDependencies: {} };
  writeFileSync(join(stage, SQLITE, 'package.json'), JSON.stringify(sqlite));

  const { scripts, devDependencies, bin, files, engines, ...about } = manifestOf(root);
  const manifest = { ...about, main: 'entry.js', dependencies: { [sqlite.name]: sqlite.version } };
  writeFileSync(join(stage, 'package.json'), JSON.stringify(manifest, null, 2));
}
