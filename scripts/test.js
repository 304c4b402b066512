import { ensureBrowser } from './lib/browser.js';
import { asApp, asNode } from './lib/electron.js';
import { flagsForTools } from './lib/launch.js';
import { ensureTestPackages } from './lib/package.js';
import { fail, run, say, tool } from './lib/run.js';
import { setUp } from './lib/setup.js';
import { runWithDisplay } from './lib/system.js';

const SUITES = ['unit', 'e2e', 'package', 'install', 'screenshots'];

const [asked, ...args] = process.argv.slice(2);
if (asked && !SUITES.includes(asked)) fail('To run one file, use `npm run test:unit -- FILE` or `test:e2e`.');

const runtime = setUp({ build: asked !== 'unit' });
say(`Electron comes from ${runtime.source}.`);
if (asked === 'package' || asked === 'install') ensureTestPackages(runtime);

for (const suite of asked ? [asked] : ['unit', 'e2e']) {
  // Vitest runs on Electron's Node, so it tests the runtime that the app uses.
  if (suite === 'unit') run(runtime.executable, [tool('vitest'), 'run', ...args], { env: asNode() });
  else {
    if (suite === 'e2e') ensureBrowser();
    const playwright = [tool('@playwright/test', 'playwright'), 'test', `--project=${suite}`, ...args];
    const env = { ...asApp(), FARKLE_HOUSE_FLAGS: flagsForTools(runtime.executable).join(' ') };
    runWithDisplay(process.execPath, playwright, { env });
  }
}
