import { api } from './api.svelte';
import { fromHistory } from './latest.svelte';
import { matchLink } from './matches';
import { router } from './router.svelte';

const LOOKED_THROUGH = 20;

/** The link to the unfinished match that was last on screen, or else to the newest. None while it is on screen. */
export function watchMatchInProgress(): { readonly link: string | undefined } {
  const here = $derived(`#/${router.place?.route}`);
  const unfinished = fromHistory(() => {
    void here;
    return api.history.list({ unfinished: true, limit: LOOKED_THROUGH });
  });
  const links = $derived(unfinished.value?.matches.map(matchLink) ?? []);
  let lastShown = $state('');
  $effect(() => {
    if (links.includes(here)) lastShown = here;
  });

  return {
    get link(): string | undefined {
      if (/^#\/(match|score)\//.test(here)) return undefined;
      return links.includes(lastShown) ? lastShown : links[0];
    },
  };
}
