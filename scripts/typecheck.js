import { ensurePackages } from './lib/packages.js';
import { run, tool } from './lib/run.js';

const [only] = process.argv.slice(2);

ensurePackages();
if (only !== 'renderer') run(process.execPath, [tool('typescript', 'tsc')]);
if (only !== 'main') {
  const flags = ['--workspace=src/renderer', '--tsconfig=tsconfig.json', '--fail-on-warnings', '--output=human'];
  run(process.execPath, [tool('svelte-check'), ...flags]);
}
