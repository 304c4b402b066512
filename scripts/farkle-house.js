#!/usr/bin/env node
// The command that `npm install -g` puts on the PATH. packaging/linux/farkle-house does the same for the packages.
import { join } from 'node:path';
import { asApp, asNode, ensureElectron } from './lib/electron.js';
import { flagsForPlay } from './lib/launch.js';
import { root, run } from './lib/run.js';
import { requireDisplay } from './lib/system.js';

const args = process.argv.slice(2);
// The app takes profiles and Chromium's switches. All else, a mistyped command too, goes to the command line.
const forApp = args.every((arg) => /\.jsonc?$|^--(?!help$|version$)/i.test(arg));
const cwd = process.cwd();

if (forApp) {
  requireDisplay('farkle-house');
  const { executable } = ensureElectron();
  run(executable, [root, ...flagsForPlay(executable, args)], { env: asApp(), cwd });
} else {
  run(ensureElectron().executable, [join(root, 'out/main/cli.js'), ...args], { env: asNode(), cwd });
}
