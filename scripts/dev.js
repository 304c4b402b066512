import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildPhonePage } from './lib/build.js';
import { asApp } from './lib/electron.js';
import { flagsForPlay } from './lib/launch.js';
import { root, run, tool } from './lib/run.js';
import { setUp } from './lib/setup.js';
import { requireDisplay } from './lib/system.js';

const { executable } = setUp({ build: false });
requireDisplay('npm run -s cli --');
// The development build replaces part of out/.
rmSync(join(root, 'out/.built'), { force: true });
buildPhonePage();
run(process.execPath, [tool('electron-vite'), 'dev', '--watch', '--', ...flagsForPlay(executable)], {
  env: { ...asApp(), ELECTRON_EXEC_PATH: executable },
});
