import type { Result } from '../../model/result';

/** The renderer asks and the main process answers. `types` is never set: it only carries the types. */
export interface Request<Input, Output> {
  kind: 'request';
  types?: { input: Input; output: Output };
}

/** The main process tells every window. Of a job's progress it tells only the one that asked. */
export interface Notice<Payload> {
  kind: 'notice';
  types?: { payload: Payload };
}

export function request<Input, Output>(): Request<Input, Output> {
  return { kind: 'request' };
}

export function notice<Payload>(): Notice<Payload> {
  return { kind: 'notice' };
}

/** A group of channels as the renderer calls it. Listening returns the function that stops it. */
export type Calls<Group> = {
  [Name in keyof Group]: Group[Name] extends Request<infer Input, infer Output>
    ? (input: Input) => Promise<Result<Output>>
    : Group[Name] extends Notice<infer Payload>
      ? (listener: (payload: Payload) => void) => () => void
      : never;
};
