import { asApp } from './lib/electron.js';
import { root, run } from './lib/run.js';
import { setUp } from './lib/setup.js';
import { requireDisplay, sandboxFlags } from './lib/system.js';

const { executable } = setUp({ build: true });
requireDisplay('npm run -s cli --');
run(executable, [root, ...sandboxFlags, ...process.argv.slice(2)], { env: asApp(), cwd: process.env.INIT_CWD });
