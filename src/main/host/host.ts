import { fail, ok, type Result } from '../../shared/model/result';
import { channelName } from '../../shared/protocol/api';
import { checkValue } from '../formats/json/checkValue';
import { Jobs } from '../workers/jobs';
import type { Caller, Client } from './caller';
import { problemOf, type Handler } from './handler';
import { allHandlers } from './handlers';
import { openServices, type HostOptions } from './services';

/** The app without its windows: it runs the matches, and answers every channel. */
export interface Host {
  /** From now on the client is sent notices. */
  join(client: Client): Caller;
  /** Ends the caller's jobs, and its notices. */
  leave(caller: Caller): void;
  /** Checks the input, and answers. It never rejects. */
  dispatch(channel: string, input: unknown, caller: Caller): Promise<Result<unknown>>;
  /** Shows the user a profile's file, and asks whether to add it to their rules. */
  offerProfile(path: string): void;
  /** Waits for work on the history to stop, so that it leaves no half-written file. */
  close(): Promise<void>;
}

export function openHost(options: HostOptions): Host {
  const callers = new Set<Caller>();
  const services = openServices(options, callers);
  const handlers = new Map(
    Object.entries(allHandlers(services)).flatMap(([group, members]) =>
      Object.entries<Handler<unknown, unknown>>(members).map(([name, handler]) => [channelName(group, name), handler]),
    ),
  );

  function leave(caller: Caller): void {
    callers.delete(caller);
    caller.jobs.cancelAll();
  }

  return {
    join(client) {
      const caller = { ...client, jobs: new Jobs() };
      callers.add(caller);
      return caller;
    },
    leave,
    async dispatch(channel, input, caller) {
      const handler = handlers.get(channel);
      if (!handler) return fail('bad-request', `There is no request called "${channel}".`);
      try {
        const checked = checkValue(input, handler.input);
        if (!checked.ok) return fail('bad-request', checked.problems[0].message);
        return ok(await handler.answer(checked.value, caller));
      } catch (error) {
        return { ok: false, error: problemOf(error, (cause) => options.logError(channel, cause)) };
      }
    },
    offerProfile: (path) => services.offers.addFile(path),
    close() {
      callers.forEach(leave);
      return services.close();
    },
  };
}
