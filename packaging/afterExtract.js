import { rmSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Given an unpacked Electron, electron-builder leaves its demonstration app in.
 * @param {{ appOutDir: string }} context @returns {void}
 */
export default function afterExtract({ appOutDir }) {
  for (const resources of ['resources', 'Electron.app/Contents/Resources']) {
    rmSync(join(appOutDir, resources, 'default_app.asar'), { force: true });
  }
}
