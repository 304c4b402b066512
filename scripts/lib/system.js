import { aside, fail, isRoot, onPath, outputOf, run, say } from './run.js';

/** What Electron needs on a bare Debian, even as a command line. */
const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libxss1', 'libxtst6', 'fonts-dejavu-core'];

const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** @param {string} executable @returns {void} */
export function ensureLibrariesOf(executable) {
  if (process.platform !== 'linux') return;
  // Someone who cannot install packages is not stopped for one that Electron can do without.
  if (isRoot || outputOf('ldd', [executable])?.includes('not found')) ensureSystemPackages(LIBRARIES);
}

/**
 * On Debian and its kin, installs what is missing as root, and otherwise prints the command that does.
 * @param {string[]} names @returns {void}
 */
function ensureSystemPackages(names) {
  if (process.platform !== 'linux' || !onPath('dpkg-query') || !onPath('apt-get')) return;
  // Since the move to 64-bit time, some libraries have "t64" after their names.
  const listing = outputOf('dpkg-query', ['-W', '-f', '${db:Status-Status} ${Package}\n']) ?? '';
  const lines = new Set(listing.split('\n'));
  const missing = names.filter((name) => !lines.has(`installed ${name}`) && !lines.has(`installed ${name}t64`));
  if (missing.length === 0) return;
  if (isRoot) {
    say(`Installing system packages: ${missing.join(' ')}`);
    run('apt-get', ['update', '-qq'], aside);
  }
  const install = ['install', '-y', '-qq', '--no-install-recommends', ...missing.map(currentName)];
  if (!isRoot) fail(`Some system packages are missing. Install them with:\n\n  sudo apt-get ${install.join(' ')}\n`);
  run('apt-get', install, { ...aside, env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

/** @param {string} name @returns {string} */
function currentName(name) {
  return outputOf('apt-cache', ['show', `${name}t64`]) ? `${name}t64` : name;
}

/** @returns {void} */
export function ensureVirtualDisplay() {
  ensureSystemPackages(['xvfb', 'xauth']);
}

/**
 * Runs a program that opens windows, on a virtual display where there is no real one.
 * @param {string} program @param {string[]} args @param {import('./run.js').Options} [options] @returns {void}
 */
export function runWithDisplay(program, args, options) {
  if (hasDisplay) return run(program, args, options);
  ensureVirtualDisplay();
  run('xvfb-run', ['-a', '-s', '-screen 0 1920x1200x24', program, ...args], options);
}

/** @param {string} commandLine How the user reaches the command line. @returns {void} */
export function requireDisplay(commandLine) {
  if (hasDisplay) return;
  fail(`There is no display to open the window on. The command line needs none:\n\n  ${commandLine} --help\n`);
}
