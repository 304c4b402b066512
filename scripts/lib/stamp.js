import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/**
 * Does a step unless the stamp file shows that it was finished for the same inputs.
 * @param {string} stamp @param {string} inputs @param {() => void} step @returns {void}
 */
export function unlessDone(stamp, inputs, step) {
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === inputs) return;
  rmSync(stamp, { force: true });
  step();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, inputs);
}
