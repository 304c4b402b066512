import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { asNode } from './lib/electron.js';
import { flagsForTools } from './lib/launch.js';
import { fail, root } from './lib/run.js';
import { setUp } from './lib/setup.js';
import { runWithDisplay } from './lib/system.js';

const ENDING = '.bench.ts';
const known = readdirSync(join(root, 'bench'))
  .filter((file) => file.endsWith(ENDING))
  .map((file) => file.slice(0, -ENDING.length));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown) fail(`There is no benchmark "${unknown}". There are: ${known.join(', ')}.`);

const { executable } = setUp({ build: true });
process.env.FARKLE_HOUSE_FLAGS = flagsForTools(executable).join(' ');
// Imported late, because it needs the packages that set-up installs.
const { bundleForNode } = await import('./lib/bundle.js');
for (const name of asked.length > 0 ? asked : known) {
  console.log(`\n${name}`);
  const bundle = await bundleForNode(join(root, 'bench', name + ENDING));
  runWithDisplay(executable, ['--expose-gc', bundle], { env: asNode() });
}
