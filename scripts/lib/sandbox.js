import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fail, isRoot, outputOf, run, say } from './run.js';

const SETUID = 0o4000;

/**
 * Chromium's sandbox needs user namespaces, which Ubuntu 24.04 keeps from its users, or else a helper that runs as root.
 * @param {string} executable @returns {boolean}
 */
export function isSandboxBlocked(executable) {
  if (process.platform !== 'linux' || isRoot) return false;
  const helper = statSync(helperOf(executable), { throwIfNoEntry: false });
  if (helper?.uid === 0 && helper.mode & SETUID) return false;
  if (outputOf('unshare', ['--user', '--map-root-user', 'true']) !== null) return false;
  // An AppArmor profile may allow Electron what it denies `unshare`. With no display, Electron stops just after trying.
  const { DISPLAY, WAYLAND_DISPLAY, ELECTRON_RUN_AS_NODE, ...env } = process.env;
  const { stderr } = spawnSync(executable, ['--ozone-platform=x11', '--version'], { env, timeout: 20_000 });
  return /SUID sandbox|No usable sandbox/.test(String(stderr));
}

/** Where the sandbox cannot start, offers to mend that, and otherwise stops. @param {string} executable @returns {void} */
export function ensureSandbox(executable) {
  if (!isSandboxBlocked(executable)) return;
  const helper = helperOf(executable);
  const quoted = `'${helper.replaceAll("'", "'\\''")}'`;
  say("This system, like Ubuntu 24.04, lets Chromium's sandbox start only through a helper that runs as root.");
  say(`To allow that, once:\n\n  sudo chown root ${quoted}\n  sudo chmod 4755 ${quoted}\n`);
  if (!agrees('Run these two commands now?'))
    fail('Run them and start again, or install the .deb, which needs neither.');
  run('sudo', ['chown', 'root', helper]);
  run('sudo', ['chmod', '4755', helper]);
}

/** @param {string} executable @returns {string} */
function helperOf(executable) {
  return join(dirname(executable), 'chrome-sandbox');
}

/** False with no terminal to ask in. @param {string} question @returns {boolean} */
function agrees(question) {
  if (!process.stdin.isTTY) return false;
  process.stderr.write(`${question} [y/N] `);
  const answer = outputOf('head', ['-n', '1'], { stdio: ['inherit', 'pipe', 'inherit'] });
  return /^y/i.test(answer?.trim() ?? '');
}
