import { join } from 'node:path';
import { asNode } from './lib/electron.js';
import { root, run } from './lib/run.js';
import { setUp } from './lib/setup.js';

const { executable } = setUp({ build: true });
// npm moves to the project's folder, but the user's paths start where they typed the command.
run(executable, [join(root, 'out/main/cli.js'), ...process.argv.slice(2)], {
  env: asNode(),
  cwd: process.env.INIT_CWD,
});
