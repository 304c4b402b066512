import type { z } from 'zod';
import type { Request } from '../../shared/protocol/channels/channel';
import type { Caller } from './caller';
import { messageOf, Refusal, type Problem } from '../../shared/model/result';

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

/** What to tell the user of an error. */
export function problemOf(error: unknown, log: (error: unknown) => void): Problem {
  if (error instanceof Refusal) return { code: error.code, message: error.message };
  log(error);
  return {
    code: 'unexpected',
    message: `Something went wrong: ${messageOf(error)}. The Help menu opens the error log.`,
  };
}
