import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {import('node:child_process').SpawnSyncOptions} Options */

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const isRoot = process.getuid?.() === 0;

/**
 * Set-up talks on standard error, which leaves standard output to the command line's JSON.
 * @type {Options}
 */
export const aside = { stdio: ['ignore', 2, 2] };

// Every script comes through here. npm only warns of `engines`, and the tools would then fail in riddles: they need
// to `require` an ES module.
if (!process.features.require_module) {
  fail(`Farkle House needs Node 22.12 or later, or Node 20 from 20.19. This is Node ${process.versions.node}.`);
}

/** @param {string} message @returns {void} */
export function say(message) {
  process.stderr.write(`${message}\n`);
}

/** @param {string} message @returns {never} */
export function fail(message) {
  say(message);
  process.exit(1);
}

/**
 * Runs a program, and ends this script with its exit code if it fails.
 * @param {string} program @param {string[]} args @param {Options} [options] @returns {void}
 */
export function run(program, args, options = {}) {
  const { error, status } = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options });
  if (error) fail(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * What a program prints, or null if it fails.
 * @param {string} program @param {string[]} args @param {Options} [options] @returns {string | null}
 */
export function outputOf(program, args, options = {}) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, maxBuffer: 2 ** 26, ...options });
  return status === 0 ? String(stdout) : null;
}

/** @param {string[]} args @param {Options} [options] @returns {void} */
export function npm(args, options = {}) {
  // On Windows npm is a batch file, which only a shell can start; its script needs none.
  const script = process.env.npm_execpath;
  if (script?.endsWith('npm-cli.js')) run(process.execPath, [script, ...args], options);
  else run('npm', args, { shell: process.platform === 'win32', ...options });
}

/** @param {string} folder @returns {{ name: string, version: string, [key: string]: unknown }} */
export function manifestOf(folder) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

/**
 * The script behind an installed package's command.
 * @param {string} name @param {string} [command] @returns {string}
 */
export function tool(name, command = name) {
  const folder = join(root, 'node_modules', name);
  const bin = /** @type {string | Record<string, string>} */ (manifestOf(folder).bin);
  return join(folder, typeof bin === 'string' ? bin : String(bin[command]));
}

/** @param {string} program @returns {boolean} */
export function onPath(program) {
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)));
}
