import { BrowserWindow, ipcMain, type IpcMainInvokeEvent } from 'electron';
import type { z } from 'zod';
import type { Notice, Request } from '../../shared/protocol/channels/channel';
import { channelName, type Channels } from '../../shared/protocol/api';
import { fail, messageOf, ok, Refusal, type Result } from '../../shared/model/result';
import { checkValue } from '../formats/json/checkValue';
import { logError } from './log';
import { isTrustedSender } from './security';

export interface Caller {
  /** The window that asked, for a dialog to belong to. */
  window: BrowserWindow;
}

export interface Handler<Input, Output> {
  /** Nothing reaches `answer` that does not pass. */
  input: z.ZodType<Input>;
  /** Throws a `Refusal` for what the user can mend. Any other error is logged. */
  answer(input: Input, caller: Caller): Output | Promise<Output>;
}

/** A handler for every request of a group of channels. */
export type Handlers<Group> = {
  [Name in keyof Group as Group[Name] extends { kind: 'request' } ? Name : never]: Group[Name] extends Request<
    infer Input,
    infer Output
  >
    ? Handler<Input, Output>
    : never;
};

export type AllHandlers = { [Group in keyof Channels]: Handlers<Channels[Group]> };

export function serve(handlers: AllHandlers): void {
  for (const [group, members] of Object.entries(handlers)) {
    for (const [name, handler] of Object.entries<Handler<unknown, unknown>>(members)) {
      const channel = channelName(group, name);
      ipcMain.handle(channel, (event, input: unknown) => respond(channel, handler, event, input));
    }
  }
}

async function respond(
  channel: string,
  handler: Handler<unknown, unknown>,
  event: IpcMainInvokeEvent,
  input: unknown,
): Promise<Result<unknown>> {
  const window = BrowserWindow.fromWebContents(event.sender);
  if (!window || !isTrustedSender(event)) return fail('untrusted', 'Only the app’s own windows may ask.');
  try {
    const checked = checkValue(input, handler.input);
    if (!checked.ok) return fail('bad-request', checked.problems[0].message);
    return ok(await handler.answer(checked.value, { window }));
  } catch (error) {
    if (error instanceof Refusal) return fail(error.code, error.message);
    logError(channel, error);
    return fail('unexpected', `Something went wrong: ${messageOf(error)}. The Help menu opens the error log.`);
  }
}

type PayloadOf<Channel> = Channel extends Notice<infer Payload> ? Payload : never;

/** Sends a notice to every window. */
export function notify<Group extends keyof Channels, Name extends keyof Channels[Group] & string>(
  group: Group,
  name: Name,
  payload: PayloadOf<Channels[Group][Name]>,
): void {
  for (const { webContents } of BrowserWindow.getAllWindows()) {
    if (!webContents.isDestroyed() && !webContents.isCrashed()) webContents.send(channelName(group, name), payload);
  }
}
