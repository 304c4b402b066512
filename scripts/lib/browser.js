import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { isRoot, outputOf, say } from './run.js';
import { ensureSystemPackages } from './system.js';

const NAMES = ['chromium', 'google-chrome', 'chromium-browser'];

/** @returns {string | undefined} */
function installed() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Finds the browser that stands in for phones in tests. As root on Debian it is installed. @returns {void} */
export function ensureBrowser() {
  // Ubuntu's package of this name only fetches a snap.
  const onDebian = () => /^ID=debian$/m.test(outputOf('cat', ['/etc/os-release']) ?? '');
  if (!process.env.FARKLE_HOUSE_BROWSER && !installed() && isRoot && onDebian()) ensureSystemPackages(['chromium']);
  process.env.FARKLE_HOUSE_BROWSER ||= installed() ?? '';
  if (!process.env.FARKLE_HOUSE_BROWSER)
    say('There is no Chromium, so the tests of phones are skipped. Install it, or name one in FARKLE_HOUSE_BROWSER.');
}
