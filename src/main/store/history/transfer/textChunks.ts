import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import type { Progress } from '../../../../shared/model/history';
import { orRefuse } from '../../../../shared/model/result';
import { utf16Order } from '../../../formats/json/decodeText';
import { unreadable } from '../../readLimited';

const CHUNK_BYTES = 64 * 1024;

/** A file's text, a piece at a time, from UTF-8, UTF-16 or Windows-1252. Messages call the file `name`. */
export function* textChunks(path: string, name: string, progress?: Progress): Generator<string> {
  function reading<Value>(read: () => Value): Value {
    try {
      return read();
    } catch (error) {
      return orRefuse<Value>(unreadable(name, error));
    }
  }

  const file = reading(() => openSync(path, 'r'));
  try {
    const { size } = fstatSync(file);
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    let decoder: TextDecoder | undefined;
    for (let done = 0, count; (count = reading(() => readSync(file, buffer))) > 0; done += count) {
      const bytes = buffer.subarray(0, count);
      decoder ??= new TextDecoder(utf16Order(bytes) ?? 'utf-8', { fatal: !utf16Order(bytes) });
      let text: string;
      try {
        text = decoder.decode(bytes, { stream: true });
      } catch {
        decoder = new TextDecoder('windows-1252');
        text = decoder.decode(bytes, { stream: true });
      }
      yield done === 0 ? text.replace(/^(\ufeff|ï»¿)+/, '') : text;
      if (size > 0) progress?.(Math.min(1, (done + count) / size));
    }
  } finally {
    closeSync(file);
  }
}
