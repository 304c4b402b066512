import type { Result } from '../../../shared/model/result';

/** The answer to a request that is made again when what it reads changes. The old answer stays until the new one. */
export function latest<Value>(ask: () => Promise<Result<Value>> | undefined): {
  readonly value: Value | undefined;
  readonly problem: string | undefined;
} {
  let result = $state.raw<Result<Value>>();
  $effect(() => {
    let current = true;
    const answer = ask();
    if (!answer) result = undefined;
    void answer?.then((answered) => current && (result = answered));
    return (): void => void (current = false);
  });
  return {
    get value() {
      return result?.ok ? result.value : undefined;
    },
    get problem() {
      return result?.ok === false ? result.error.message : undefined;
    },
  };
}
