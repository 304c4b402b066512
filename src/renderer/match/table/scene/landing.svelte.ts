import type { MatchView } from '../../../../shared/model/view';
import { tumbleMs } from '../../pace';
import { throwKey } from '../../viewFacts';

interface Landing {
  /** How long the throw in the air takes, or 0 while the dice lie still. */
  readonly rollingMs: number;
  /** While the dice roll, the view from before the throw, so that no score gives a throw away. */
  readonly view: MatchView;
}

export function watchLanding(view: () => MatchView, still: () => boolean): Landing {
  let landedKey = $state(throwKey(view()));
  let latest = view();
  let beforeThrow = latest;
  const key = $derived(throwKey(view()));
  const rollingMs = $derived(key === landedKey || still() ? 0 : tumbleMs(view()));
  const shown = $derived.by(() => {
    if (throwKey(latest) !== key) beforeThrow = latest;
    latest = view();
    return rollingMs > 0 ? beforeThrow : latest;
  });

  $effect(() => {
    const thrown = key;
    const timer = setTimeout(() => (landedKey = thrown), rollingMs);
    return (): void => clearTimeout(timer);
  });

  return {
    get rollingMs(): number {
      return rollingMs;
    },
    get view(): MatchView {
      return shown;
    },
  };
}
