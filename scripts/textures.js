// Draws the wood's grain and the felt's nap, as tiles that darken and lighten the colour under them. They are pictures,
// since a filter in CSS would be worked out again whenever the table is drawn. Run it with `npm run textures`.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { palettePng } from './lib/png.js';
import { root } from './lib/run.js';

/** @typedef {(x: number, y: number) => number} Field A value at each point of the unit square, about -1 to 1. */

let seed = 1;

/** Park and Miller's generator, so that every run draws the same tiles. @returns {number} From -1 to 1. */
function random() {
  seed = (seed * 48271) % 0x7fffffff;
  return (2 * seed) / 0x7fffffff - 1;
}

/** Random values on a grid, blended, and joined at the edges. @param {number} columns @param {number} rows @returns {Field} */
function noise(columns, rows) {
  const grid = Array.from({ length: columns * rows }, random);
  /** @type {Field} */
  const at = (column, row) => grid[((row + rows) % rows) * columns + (column % columns)] ?? 0;
  /** @type {(from: number, to: number, part: number) => number} */
  const blend = (from, to, part) => from + (to - from) * part * part * (3 - 2 * part);
  return (x, y) => {
    const [column, row] = [Math.floor(x * columns), Math.floor(y * rows)];
    /** @param {number} line @returns {number} */
    const along = (line) => blend(at(column, line), at(column + 1, line), x * columns - column);
    return blend(along(row), along(row + 1), y * rows - row);
  };
}

/** Long fibres of three widths, which wander together. @returns {Field} */
function wood() {
  const [wander, bands, streaks, fibres] = [noise(4, 5), noise(3, 20), noise(7, 96), noise(24, 256)];
  return (x, y) => {
    const across = y + 0.025 * wander(x, y);
    return 0.38 * bands(x, across) + 0.36 * streaks(x, across) + 0.3 * fibres(x, across);
  };
}

/** @returns {Field} */
function felt() {
  const [specks, tufts] = [noise(96, 96), noise(48, 48)];
  return (x, y) => 0.6 * specks(x, y) + 0.4 * tufts(x, y);
}

/**
 * Saves a field in sixteen shades, from black at the opacity `darkest` to the colour `light` at `lightest`.
 * @param {string} name @param {Field} field
 * @param {{ width: number, height: number, darkest: number, lightest: number, light: number[] }} look @returns {void}
 */
function save(name, field, { width, height, darkest, lightest, light }) {
  const palette = Array.from({ length: 16 }, (_, shade) => {
    const strength = shade / 7.5 - 1;
    return strength < 0 ? [0, 0, 0, Math.round(-strength * darkest)] : [...light, Math.round(strength * lightest)];
  });
  /** @type {Field} */
  const shadeAt = (x, y) => Math.max(0, Math.min(15, Math.round(7.5 + 8 * field(x / width, y / height))));
  writeFileSync(join(root, 'src/renderer/styles', name), palettePng(width, height, palette, shadeAt));
}

save('grain.png', wood(), { width: 768, height: 384, darkest: 70, lightest: 24, light: [255, 190, 120] });
save('nap.png', felt(), { width: 96, height: 96, darkest: 24, lightest: 11, light: [220, 255, 225] });
