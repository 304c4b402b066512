import type { Consequences } from '../../../shared/protocol/channels/editor';
import type { Profile } from '../../../shared/model/profile';
import { Refusal } from '../../../shared/model/result';
import { TaskThread } from '../../workers/TaskThread';
import type { ConsequenceTasks } from './consequences.worker';
import spawn from './consequences.worker?nodeWorker';

const REMEMBERED = 32;
/** Work that is no longer wanted gets this long to finish, since a warm worker is faster than a new one. */
const GRACE_MS = 120;

/** Works out consequences in a worker thread. A new request cancels the ones before it. */
export class Forecaster {
  private readonly thread = new TaskThread<ConsequenceTasks>(() => spawn({}));
  private readonly known = new Map<string, Consequences>();
  private newest: AbortController | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  forecast(profiles: readonly Profile[]): Promise<Consequences[]> {
    const overtaken = this.newest;
    setTimeout(() => overtaken?.abort(), GRACE_MS).unref();
    const request = (this.newest = new AbortController());
    const done = this.queue.then(async () => {
      const all: Consequences[] = [];
      for (const profile of profiles) {
        if (request !== this.newest) throw new Refusal('cancelled', 'The rules have changed again.');
        all.push(await this.answer(profile, request.signal));
      }
      return all;
    });
    this.queue = done.catch(() => {});
    return done;
  }

  private async answer(profile: Profile, signal: AbortSignal): Promise<Consequences> {
    const key = JSON.stringify({ ...profile, name: '', description: '' });
    const consequences = this.known.get(key) ?? (await this.thread.run('consequencesOf', profile, { signal }));
    this.known.delete(key);
    this.known.set(key, consequences);
    const [oldest = ''] = this.known.keys();
    if (this.known.size > REMEMBERED) this.known.delete(oldest);
    return consequences;
  }
}
