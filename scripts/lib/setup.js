import { ensureBuild } from './build.js';
import { ensureElectron } from './electron.js';
import { ensurePackages } from './packages.js';

/**
 * Takes a checkout from any state to one that runs. Each step is skipped once it is done.
 * @param {{ build: boolean }} needs @returns {import('./electron.js').Runtime}
 */
export function setUp({ build }) {
  ensurePackages();
  const runtime = ensureElectron();
  if (build) ensureBuild();
  // Tests and benchmarks launch the app from here.
  process.env.FARKLE_HOUSE_ELECTRON = runtime.executable;
  return runtime;
}
