import { crc32, deflateSync } from 'node:zlib';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const [FOUR_BITS, INDEXED, NO_FILTER] = [4, 3, 0];

/**
 * A PNG of up to sixteen colours, two pixels to a byte.
 * @param {number} width An even number. @param {number} height @param {number[][]} palette Red, green, blue, opacity.
 * @param {(x: number, y: number) => number} indexAt @returns {Buffer}
 */
export function palettePng(width, height, palette, indexAt) {
  const rows = [];
  for (let y = 0; y < height; y++) {
    rows.push(NO_FILTER);
    for (let x = 0; x < width; x += 2) rows.push(indexAt(x, y) * 16 + indexAt(x + 1, y));
  }
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', [...word(width), ...word(height), FOUR_BITS, INDEXED, 0, 0, 0]),
    chunk(
      'PLTE',
      palette.flatMap((colour) => colour.slice(0, 3)),
    ),
    chunk(
      'tRNS',
      palette.flatMap((colour) => colour.slice(3)),
    ),
    chunk('IDAT', [...deflateSync(Buffer.from(rows), { level: 9 })]),
    chunk('IEND', []),
  ]);
}

/** @param {string} type @param {number[]} bytes @returns {Buffer} */
function chunk(type, bytes) {
  const body = Buffer.concat([Buffer.from(type), Buffer.from(bytes)]);
  return Buffer.concat([word(bytes.length), body, word(crc32(body))]);
}

/** @param {number} value @returns {Buffer} */
function word(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
