import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint } from './build.js';
import { asNode } from './electron.js';
import { packageForLinux } from './linux.js';
import { ensurePackages } from './packages.js';
import { outputOf, root, run, say } from './run.js';
import { stageApp } from './stage.js';

export const dist = join(root, 'dist');
const stamp = join(dist, '.packaged');
const INPUTS = ['out', 'packaging', 'scripts'];

/** Keeps the packages in dist/ if they hold this build. @param {import('./electron.js').Runtime} runtime @returns {void} */
export function ensureTestPackages(runtime) {
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== fingerprint(INPUTS)) makePackages(runtime, { quick: true });
}

/**
 * Makes this system's packages in dist/ from the build in out/. `quick` compresses them less, for a test.
 * @param {import('./electron.js').Runtime} runtime @param {{ quick: boolean }} options @returns {void}
 */
export function makePackages(runtime, { quick }) {
  const tools = join(root, 'packaging');
  ensurePackages(tools);
  rmSync(dist, { recursive: true, force: true });
  const stage = join(dist, 'stage');
  stageApp(stage);

  const version = outputOf(runtime.executable, ['-p', 'process.versions.electron'], { env: asNode() })?.trim();
  run(process.execPath, [
    join(tools, 'node_modules/electron-builder/cli.js'),
    `--projectDir=${stage}`,
    `--config=${join(tools, 'electron-builder.json')}`,
    `--config.electronDist=${runtime.folder}`,
    `--config.electronVersion=${version}`,
    `--config.afterExtract=${join(tools, 'afterExtract.js')}`,
    '--publish=never',
  ]);
  rmSync(stage, { recursive: true });
  if (process.platform === 'linux') packageForLinux(dist, { quick });
  writeFileSync(stamp, fingerprint(INPUTS));
  if (!runtime.official) say(`Electron came from ${runtime.source}: do not release these packages.`);
}
