import { untrack } from 'svelte';
import type { MatchView } from '../../shared/view';
import { api } from './api.svelte';
import { matchLink } from './matches';
import { routeOf } from './routes';
import { changeSettings, settings } from './settings.svelte';

function remember(resumeRoute: string | null): void {
  if (resumeRoute !== settings.resumeRoute) void changeSettings({ resumeRoute });
}

/** While the calling screen shows this match unfinished, the app comes back to it after a quit or a crash. */
export function resumeHere(match: () => MatchView | undefined): void {
  const follow = (view: MatchView): void => remember(view.turn ? routeOf(matchLink(view)) : null);
  const id = $derived(match()?.id);

  $effect(() => {
    if (id === undefined) return;
    untrack(() => follow(match() as MatchView));
    const stop = api.match.onChanged((view) => view.id === id && follow(view));
    return (): void => {
      stop();
      remember(null);
    };
  });
}
