import { asApp } from './lib/electron.js';
import { flagsForPlay } from './lib/launch.js';
import { root, run } from './lib/run.js';
import { setUp } from './lib/setup.js';
import { requireDisplay } from './lib/system.js';

const { executable } = setUp({ build: true });
requireDisplay('npm run -s cli --');
run(executable, [root, ...flagsForPlay(executable, process.argv.slice(2))], {
  env: asApp(),
  cwd: process.env.INIT_CWD,
});
