import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { isRoot, outputOf, say } from './run.js';

const NAMES = ['chromium', 'google-chrome', 'chromium-browser'];

/** Finds the browser that stands in for phones in tests. As root on Debian it is installed. @returns {void} */
export function ensureBrowser() {
  const browser = process.env.FARKLE_HOUSE_BROWSER || (installed() ?? install());
  if (browser) process.env.FARKLE_HOUSE_BROWSER = browser;
  else
    say('There is no Chromium, so the tests of phones are skipped. Install it, or name one in FARKLE_HOUSE_BROWSER.');
}

/** @returns {string | undefined} */
function installed() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** If it fails, the other tests still run. @returns {string | undefined} */
function install() {
  // Ubuntu's package of this name only fetches a snap.
  if (!isRoot || !/^ID=debian$/m.test(outputOf('cat', ['/etc/os-release']) ?? '')) return undefined;
  say('Installing system packages: chromium');
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  outputOf('apt-get', ['update', '-qq']);
  outputOf('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium'], { env });
  return installed();
}
