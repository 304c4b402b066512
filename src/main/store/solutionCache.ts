import { createHash, randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdir, readdir, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const LIMIT_BYTES = 2 ** 30;
const ENTRY = /^[0-9a-f]{64}\.solution(\.[0-9a-f-]+)?$/;

/** Solved games as files, under a hash of their key. No method rejects: a cache that fails only costs time. */
export class SolutionCache {
  private readonly folder: string;
  private readonly limitBytes: number;

  constructor(dataFolder: string, limitBytes: number = LIMIT_BYTES) {
    this.folder = join(dataFolder, 'solutions');
    this.limitBytes = limitBytes;
  }

  /** Into memory that the threads can share. */
  async read(key: string): Promise<Uint8Array<SharedArrayBuffer> | null> {
    const path = this.pathOf(key);
    try {
      const { size } = await stat(path);
      if (size > this.limitBytes) return null;
      const bytes = new Uint8Array(new SharedArrayBuffer(size));
      let at = 0;
      for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 20 }) as AsyncIterable<Buffer>) {
        bytes.set(chunk, at);
        at += chunk.length;
      }
      await utimes(path, new Date(), new Date()).catch(() => {});
      return bytes;
    } catch {
      return null;
    }
  }

  /** Not flushed, and so quick: an entry that a crash cuts short fails its checksum, and is solved again. */
  async write(key: string, parts: readonly Uint8Array[]): Promise<void> {
    const size = parts.reduce((sum, { length }) => sum + length, 0);
    if (size > this.limitBytes) return;
    const path = this.pathOf(key);
    const draft = `${path}.${randomUUID()}`;
    try {
      await mkdir(this.folder, { recursive: true });
      await this.trimTo(this.limitBytes - size);
      await writeFile(draft, parts);
      await rename(draft, path);
    } catch {
      await rm(draft, { force: true }).catch(() => {});
    }
  }

  private pathOf(key: string): string {
    return join(this.folder, `${createHash('sha256').update(key).digest('hex')}.solution`);
  }

  /** The entries that were used longest ago go first. */
  private async trimTo(bytes: number): Promise<void> {
    const paths = (await readdir(this.folder))
      .filter((name) => ENTRY.test(name))
      .map((name) => join(this.folder, name));
    // Another process may remove an entry at any moment.
    const found = await Promise.allSettled(paths.map(async (path) => ({ path, ...(await stat(path)) })));
    const entries = found.flatMap((entry) => (entry.status === 'fulfilled' ? [entry.value] : []));
    let total = 0;
    for (const { path, size } of entries.sort((a, b) => b.mtimeMs - a.mtimeMs)) {
      total += size;
      if (total > bytes) await rm(path, { force: true });
    }
  }
}
