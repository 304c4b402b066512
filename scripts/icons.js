import { asApp } from './lib/electron.js';
import { setUp } from './lib/setup.js';
import { runWithDisplay, sandboxFlags } from './lib/system.js';

const { executable } = setUp({ build: false });
runWithDisplay(executable, ['packaging/icons/render.js', ...sandboxFlags], { env: asApp() });
