import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import type { Worker } from 'node:worker_threads';
import type { Consequences } from '../../../shared/api/editor';
import type { Profile } from '../../../shared/profile';
import { Refusal } from '../../../shared/result';
import startWorker from './consequences.worker?nodeWorker';

const REMEMBERED = 32;
const IDLE_MS = 5 * 60_000;
/** Work that is no longer wanted gets this long to finish, since a warm worker is faster than a new one. */
const GRACE_MS = 120;

/** Works out consequences in a worker thread. Only the newest request is answered. */
export class Forecaster {
  private worker: Worker | undefined;
  private running: Promise<unknown> = Promise.resolve();
  private stop = new AbortController();
  private idle: NodeJS.Timeout | undefined;
  private requests = 0;
  private readonly known = new Map<string, Consequences>();

  async forecast(profiles: readonly Profile[]): Promise<Consequences[]> {
    const request = ++this.requests;
    const overtaken = new Refusal('stale', 'The rules have changed again.');
    const busy = await Promise.race([this.running.then(() => false), delay(GRACE_MS, true, { ref: false })]);
    if (busy && request === this.requests) this.close();
    const all: Consequences[] = [];
    for (const profile of profiles) {
      if (request !== this.requests) throw overtaken;
      const answer = this.answer(profile);
      this.running = answer.catch(() => {});
      all.push(await answer.catch((error: unknown) => Promise.reject(request === this.requests ? error : overtaken)));
    }
    return all;
  }

  close(): void {
    clearTimeout(this.idle);
    this.stop.abort();
    this.stop = new AbortController();
    void this.worker?.terminate();
    this.worker = undefined;
  }

  private async answer(profile: Profile): Promise<Consequences> {
    const key = JSON.stringify({ ...profile, name: '', description: '' });
    const consequences = this.known.get(key) ?? (await this.workOut(profile));
    this.known.delete(key);
    this.known.set(key, consequences);
    const [oldest = ''] = this.known.keys();
    if (this.known.size > REMEMBERED) this.known.delete(oldest);
    return consequences;
  }

  private async workOut(profile: Profile): Promise<Consequences> {
    clearTimeout(this.idle);
    const worker = (this.worker ??= startWorker({}));
    worker.postMessage(profile);
    try {
      const [consequences] = await once(worker, 'message', { signal: this.stop.signal });
      this.idle = setTimeout(() => this.close(), IDLE_MS).unref();
      return consequences as Consequences;
    } catch (error) {
      if (worker === this.worker) this.close();
      throw error;
    }
  }
}
