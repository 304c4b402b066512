import { ensurePackages } from './lib/packages.js';
import { run, tool } from './lib/run.js';

const fix = process.argv.includes('--fix');
const named = process.argv.slice(2).filter((arg) => arg !== '--fix');
const paths = named.length > 0 ? named : ['.'];

ensurePackages();
const prettier = [fix ? '--write' : '--check', '--ignore-unknown', '--log-level=warn', '--cache'];
run(process.execPath, [tool('prettier'), ...prettier, '--cache-location=.cache/prettier.json', ...paths]);
const eslint = [...(fix ? ['--fix'] : []), '--max-warnings=0', '--no-warn-ignored', '--no-error-on-unmatched-pattern'];
run(process.execPath, [tool('eslint'), ...eslint, '--cache', '--cache-location=.cache/eslint.json', ...paths]);
// What is unused shows only in the whole project.
if (named.length === 0) run(process.execPath, [tool('knip'), '--no-progress', '--no-config-hints']);
