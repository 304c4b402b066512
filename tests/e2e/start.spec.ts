import { spawnSync } from 'node:child_process';
import { isSandboxBlocked } from '../../scripts/lib/sandbox.js';
import { withApp } from '../package/installed';
import { expect, test } from './fixture';
import { ELECTRON } from './support/app';

test('npm start opens the app, or says how to allow its sandbox', async ({ dataFolder }) => {
  test.skip(process.platform === 'win32', 'There npm is a batch file, which only a shell can start.');
  const env = { ...process.env, FARKLE_HOUSE_DATA: dataFolder };
  if (isSandboxBlocked(ELECTRON)) {
    const refused = spawnSync('npm', ['start'], { env, encoding: 'utf8' });
    expect(refused).toMatchObject({ status: 1, stderr: expect.stringMatching(/sudo chmod 4755 .*chrome-sandbox/) });
  } else {
    await withApp({ command: 'npm', args: ['start', '--'], options: { env } }, (page) =>
      expect(page).toHaveTitle(/Farkle House/),
    );
  }
});
