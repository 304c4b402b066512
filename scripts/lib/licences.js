import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, manifestOf, root } from './run.js';

/** @typedef {{ name: string, version: string, identifier?: string, text?: string }} Licence */

const LICENCES = 'THIRD-PARTY-LICENSES.txt';

/** Gathers the licence of each library and font that ships into one file in out/. @returns {void} */
export function writeLicences() {
  // The bundler lists the code that it took, but not fonts, nor what stays outside the bundles.
  const fonts = readdirSync(join(root, 'node_modules/@fontsource-variable'));
  const others = ['better-sqlite3', ...fonts.map((font) => `@fontsource-variable/${font}`)];
  const all = [...['main', 'renderer', 'phone'].flatMap(bundledInto), ...others.map(licenceOf)];
  const entries = all.map(({ name, version, identifier, text }) => {
    if (!text && !identifier) fail(`${name} has no licence, so it cannot be shipped.`);
    return `${name} ${version} (${identifier})\n\n${text ?? 'It comes with no licence file of its own.'}\n`;
  });
  const intro = 'Farkle House includes the libraries and fonts below, and SQLite, which is in the public domain.\n';
  writeFileSync(join(root, 'out', LICENCES), [intro, ...new Set(entries.sort())].join(`\n${'-'.repeat(80)}\n\n`));
}

/** @param {string} part @returns {Licence[]} */
function bundledInto(part) {
  const list = join(root, 'out', part, 'licenses.json');
  const licences = JSON.parse(readFileSync(list, 'utf8'));
  rmSync(list);
  return licences;
}

/** @param {string} name @returns {Licence} */
function licenceOf(name) {
  const folder = join(root, 'node_modules', name);
  const { version, license } = manifestOf(folder);
  return { name, version, identifier: String(license), text: readFileSync(join(folder, 'LICENSE'), 'utf8').trim() };
}
