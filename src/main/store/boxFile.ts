import type { z } from 'zod';
import { ok, Refusal, type Result } from '../../shared/model/result';
import { readLenientJson } from '../formats/json/readLenientJson';
import { readLimitedText } from './readLimited';
import { moveFile, notSaved, writeAtomically } from './writeAtomically';

const FORMAT = 1;
const MAX_BYTES = 4 * 2 ** 20;
const MOST_ITEMS = 500;

/** The file of a collection. Every call reads it afresh, so one that was mended by hand works at once. */
export class BoxFile<Contents extends object> {
  /** `schema` gives a default for every key but `format`. */
  constructor(
    private readonly path: string,
    private readonly schema: z.ZodType<Contents>,
  ) {}

  read(): Contents {
    const contents = this.tryToRead();
    if (!contents.ok) throw new Refusal('box-unreadable', contents.error.message);
    return contents.value;
  }

  write(contents: Omit<Contents, 'format'>): void {
    writeAtomically(this.path, `${JSON.stringify({ format: FORMAT, ...contents }, null, 2)}\n`);
  }

  /** An unreadable file is never written over, only renamed. Gives its new path. */
  setAside(): string {
    if (this.tryToRead().ok) throw new Refusal('box-readable', 'The box can be read, so it is left as it is.');
    const kept = this.path.replace(/json$/, `unreadable-${Date.now()}.json`);
    try {
      moveFile(this.path, kept);
    } catch (error) {
      throw notSaved(kept, error);
    }
    return kept;
  }

  private tryToRead(): Result<Contents> {
    const text = readLimitedText(this.path, MAX_BYTES);
    if (text.ok) return readLenientJson(text.value, this.schema, this.path);
    return text.error.code === 'no-such-file' ? ok(this.schema.parse({ format: FORMAT })) : text;
  }
}

/** In place of the item that has its id, or else last. */
export function withItem<Item extends { id: string }>(items: readonly Item[], item: Item, what: string): Item[] {
  const at = items.findIndex(({ id }) => id === item.id);
  if (at >= 0) return items.with(at, item);
  if (items.length >= MOST_ITEMS) {
    throw new Refusal('box-full', `The box holds ${MOST_ITEMS} ${what}. Delete one first.`);
  }
  return [...items, item];
}
