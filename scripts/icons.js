import { asApp } from './lib/electron.js';
import { flagsForTools } from './lib/launch.js';
import { setUp } from './lib/setup.js';
import { runWithDisplay } from './lib/system.js';

const { executable } = setUp({ build: false });
runWithDisplay(executable, ['packaging/icons/render.js', ...flagsForTools(executable)], { env: asApp() });
