import { onDestroy, untrack } from 'svelte';
import type { MatchView } from '../../shared/model/view';
import { api } from './api.svelte';
import { router } from './router.svelte';
import { settings } from './settings.svelte';

/** A failure is not shown: the match itself is safe, and waits on the home screen. */
function remember(resumeRoute: string | null): void {
  if (resumeRoute !== settings.resumeRoute) void api.settings.change({ resumeRoute });
}

/** While the calling screen shows this match unfinished, the app comes back to it after a quit or a crash. */
export function resumeHere(match: () => MatchView | undefined): void {
  const route = router.place?.route ?? null;
  const id = $derived(match()?.id);

  function follow(view: MatchView | undefined): void {
    if (view && view.id === id) remember(view.turn ? route : null);
  }

  $effect(() => {
    if (id !== undefined) untrack(() => follow(match()));
    return api.match.onChanged(follow);
  });

  // Also where the match never opened, so that a deleted one is not come back to for ever.
  onDestroy(() => remember(null));
}
