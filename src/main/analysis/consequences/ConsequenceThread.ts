import { LRUCache } from 'lru-cache';
import type { Consequences } from '../../../shared/protocol/channels/editor';
import type { Profile } from '../../../shared/model/profile';
import { GIVING_WAY } from '../../workers/givingWay';
import { cancelled } from '../../workers/jobs';
import { TaskThread } from '../../workers/TaskThread';
import type { ConsequenceTasks } from './consequences.worker';
import spawn from './consequences.worker?nodeWorker';

/** Work that is no longer wanted gets this long to finish, since a warm worker is faster than a new one. */
const GRACE_MS = 120;

/** Works out the consequences of rules in a worker, and remembers the latest. */
export class ConsequenceThread {
  private readonly thread: TaskThread<ConsequenceTasks>;
  private readonly known = new LRUCache<string, Consequences>({ max: 32 });
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly task: keyof ConsequenceTasks = 'consequencesOf') {
    this.thread = new TaskThread(() => spawn(task === 'firstConsequencesOf' ? {} : GIVING_WAY));
  }

  /** Once `signal` is aborted it fails as cancelled, however far the work has come. */
  of(profiles: readonly Profile[], signal: AbortSignal): Promise<Consequences[]> {
    const graceOver = new AbortController();
    signal.addEventListener('abort', () => setTimeout(() => graceOver.abort(), GRACE_MS).unref());
    const done = this.queue.then(async () => {
      const all: Consequences[] = [];
      for (const profile of profiles) if (!signal.aborted) all.push(await this.answer(profile, graceOver.signal));
      if (signal.aborted) throw cancelled();
      return all;
    });
    this.queue = done.catch(() => {});
    return done;
  }

  private async answer(profile: Profile, signal: AbortSignal): Promise<Consequences> {
    const key = JSON.stringify({ ...profile, name: '', description: '' });
    const consequences = this.known.get(key) ?? (await this.thread.run(this.task, profile, { signal }));
    this.known.set(key, consequences);
    return consequences;
  }
}
