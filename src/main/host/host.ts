import { fail, ok, type Result } from '../../shared/model/result';
import { channelName, type Channels } from '../../shared/protocol/api';
import { checkValue } from '../formats/json/checkValue';
import { Jobs } from '../workers/jobs';
import type { Caller, Client } from './caller';
import { problemOf, type Handler, type Handlers } from './handler';
import { allHandlers } from './handlers';
import type { Notify } from './notices';
import { openServices, type HostOptions } from './services';

/** The app without its windows: it runs the matches, and answers every channel. */
export interface Host {
  /** From now on the client is sent notices. */
  join(client: Client): Caller;
  /** Ends the caller's jobs, and its notices. */
  leave(caller: Caller): void;
  /** Checks the input, and answers. It never rejects. */
  dispatch(channel: string, input: unknown, caller: Caller): Promise<Result<unknown>>;
  /** Adds the handlers of a group that a layer above the host answers. */
  serve<Group extends keyof Channels>(group: Group, handlers: Handlers<Channels[Group]>): void;
  /** Tells every caller. */
  notify: Notify;
  /** Shows the user a profile's file, and asks whether to add it to their rules. */
  offerProfile(path: string): void;
  /** Waits for work on the history to stop, so that it leaves no half-written file. */
  close(): Promise<void>;
}

export function openHost(options: HostOptions): Host {
  const callers = new Set<Caller>();
  const services = openServices(options, callers);
  const handlers = new Map<string, Handler<unknown, unknown>>();

  function serve(group: string, members: object): void {
    for (const [name, handler] of Object.entries(members)) handlers.set(channelName(group, name), handler);
  }
  for (const [group, members] of Object.entries(allHandlers(services))) serve(group, members);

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
    serve,
    notify: services.notify,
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
