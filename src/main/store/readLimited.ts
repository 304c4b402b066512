import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { fail, messageOf, ok, type Result } from '../../shared/model/result';
import { formatPoints } from '../../shared/text/words';
import { decodeText } from '../formats/json/decodeText';

const CHUNK_BYTES = 64 * 1024;

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'you do not have permission to read it',
  EPERM: 'you do not have permission to read it',
};

export function tooLarge(name: string, limit: number): ReturnType<typeof fail> {
  const size = limit >= 2 ** 20 ? `${formatPoints(limit / 2 ** 20)} MiB` : `${formatPoints(limit / 2 ** 10)} KiB`;
  return fail('too-large', `${name} is too large: the limit is ${size}.`);
}

export function unreadable(name: string, error: unknown): ReturnType<typeof fail> {
  const { code = '' } = error as NodeJS.ErrnoException;
  const reason = REASONS[code] ?? messageOf(error);
  return fail(code === 'ENOENT' ? 'no-such-file' : 'unreadable', `${name} cannot be read: ${reason}.`);
}

/** A pipe or a device has no size to ask for, so reading stops one byte past the limit. */
function readUpTo(file: number, limit: number): Buffer | null {
  if (fstatSync(file).size > limit && fstatSync(file).isFile()) return null;
  const chunks: Buffer[] = [];
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  for (let size = 0; size <= limit;) {
    const count = readSync(file, chunk, 0, Math.min(CHUNK_BYTES, limit + 1 - size), null);
    if (count === 0) return Buffer.concat(chunks);
    chunks.push(Buffer.from(chunk.subarray(0, count)));
    size += count;
  }
  return null;
}

/** The bytes of a file of at most `limit` bytes. Messages call it `name`. A missing file has the code `no-such-file`. */
export function readLimited(path: string, limit: number, name: string = path): Result<Buffer> {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    const bytes = readUpTo(file, limit);
    return bytes ? ok(bytes) : tooLarge(name, limit);
  } catch (error) {
    return unreadable(name, error);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

export function readLimitedText(path: string, limit: number, name: string = path): Result<string> {
  const bytes = readLimited(path, limit, name);
  return bytes.ok ? ok(decodeText(bytes.value)) : bytes;
}

/** The same limit for text that came from no file. */
export function withinLimit(text: string, limit: number, name: string): Result<string> {
  return Buffer.byteLength(text) > limit ? tooLarge(name, limit) : ok(text);
}
