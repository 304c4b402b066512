import type { FarkleApi } from '../../shared/protocol/api';
import type { Result } from '../../shared/model/result';
import { toastError } from '../ui/toasts.svelte';

declare global {
  interface Window {
    farkle: FarkleApi;
  }
}

type Call = (input: unknown) => unknown;

/** Svelte's state proxies cannot be cloned, so they cannot cross to the main process. */
function withoutProxies(call: Call): Call {
  return (input: unknown): unknown => call(typeof input === 'function' ? input : $state.snapshot(input));
}

function mapValues<From, To>(record: Record<string, From>, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

/** `window.farkle`, safe to call with state. */
export const api = mapValues(window.farkle as unknown as Record<string, Record<string, Call>>, (group) =>
  mapValues(group, withoutProxies),
) as unknown as FarkleApi;

/** The answer, or undefined once the problem has been shown. */
export async function orToast<Value>(answer: Promise<Result<Value>>): Promise<Value | undefined> {
  const result = await answer;
  if (result.ok) return result.value;
  toastError(result.error.message);
  return undefined;
}

/** For a request with no answer of its own. A problem is shown. */
export async function succeeded(answer: Promise<Result<unknown>>): Promise<boolean> {
  const result = await answer;
  if (!result.ok) toastError(result.error.message);
  return result.ok;
}
