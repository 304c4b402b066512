import { asApp, asNode } from './lib/electron.js';
import { run, say, tool } from './lib/run.js';
import { setUp } from './lib/setup.js';
import { runWithDisplay } from './lib/system.js';

const [first, ...rest] = process.argv.slice(2);
const suite = first === 'unit' || first === 'e2e' ? first : 'both';
const args = suite === 'both' ? [] : rest;

const { executable, source } = setUp({ build: suite !== 'unit' });
say(`Electron comes from ${source}.`);
// Vitest runs on Electron's Node, so it tests the runtime that the app uses.
if (suite !== 'e2e') run(executable, [tool('vitest'), 'run', ...args], { env: asNode() });
if (suite !== 'unit') {
  runWithDisplay(process.execPath, [tool('@playwright/test', 'playwright'), 'test', ...args], { env: asApp() });
}
