import { isRoot } from './run.js';
import { ensureSandbox, isSandboxBlocked } from './sandbox.js';

/**
 * Wayland lets no window stay on top or choose its display, so the app goes through XWayland where there is one.
 * Chromium takes the last of two such switches, which leaves the user the last word.
 */
const DISPLAY_FLAGS = process.env.WAYLAND_DISPLAY && process.env.DISPLAY ? ['--ozone-platform=x11'] : [];

/**
 * Chromium's switches for a player's app, which keeps its sandbox. Only root goes without, as Chromium demands.
 * @param {string} executable @param {string[]} [given] The player's own arguments. @returns {string[]}
 */
export function flagsForPlay(executable, given = []) {
  if (!given.includes('--no-sandbox')) ensureSandbox(executable);
  return [...(isRoot ? ['--no-sandbox'] : []), ...DISPLAY_FLAGS, ...given];
}

/**
 * Chromium's switches for tests and tools, which must run with nobody there to give a password.
 * @param {string} executable @returns {string[]}
 */
export function flagsForTools(executable) {
  return [...(isRoot || isSandboxBlocked(executable) ? ['--no-sandbox'] : []), ...DISPLAY_FLAGS];
}
