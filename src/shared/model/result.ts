/** Why something was refused: a code for programs, and a sentence for people. */
export interface Problem {
  code: string;
  message: string;
}

export type Result<Value, Failure extends Problem = Problem> =
  { ok: true; value: Value } | { ok: false; error: Failure };

export function ok<Value>(value: Value): { ok: true; value: Value } {
  return { ok: true, value };
}

export function fail(code: string, message: string): { ok: false; error: Problem } {
  return { ok: false, error: { code, message } };
}

/** A problem that the user can act on. The window and the command line show its message, and never a stack trace. */
export class Refusal extends Error implements Problem {
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function orRefuse<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Refusal(result.error.code, result.error.message);
  return result.value;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
