import { Refusal } from '../../shared/model/result';

/** How all long work is followed and cancelled. A bare number of progress runs from 0 to 1. */
export interface JobOptions<Progress = number> {
  /** Aborting it fails the work with `cancelled()`. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export function cancelled(): Refusal {
  return new Refusal('cancelled', 'It was cancelled.');
}

const PROGRESS_EVERY_MS = 100;

/** Passes progress on no more often than a bar can show it. */
export function throttled<Progress>(report: (progress: Progress) => void): (progress: Progress) => void {
  let reportedAt = performance.now();
  return (progress) => {
    if (performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
    reportedAt = performance.now();
    report(progress);
  };
}

/** The long work that one caller has asked for, by name. Nobody else's is ever cancelled through it. */
export class Jobs {
  readonly #running = new Map<string, { stop: AbortController; ticket?: string }>();

  /** Takes the place of the job of that name. `ticket` lets a late `cancel` tell this job from its successor. */
  replace(name: string, ticket?: string): AbortSignal {
    this.cancel(name);
    return this.join(name, ticket);
  }

  /** Runs beside the others of that name, and is cancelled with them. */
  join(name: string, ticket?: string): AbortSignal {
    const job = this.#running.get(name) ?? { stop: new AbortController(), ticket };
    this.#running.set(name, job);
    return job.stop.signal;
  }

  has(name: string, ticket: string): boolean {
    return this.#running.get(name)?.ticket === ticket;
  }

  cancel(name: string, ticket?: string): void {
    const job = this.#running.get(name);
    if (!job || (ticket !== undefined && ticket !== job.ticket)) return;
    this.#running.delete(name);
    job.stop.abort();
  }

  cancelAll(): void {
    for (const name of [...this.#running.keys()]) this.cancel(name);
  }
}
