import type { Result } from '../../shared/model/result';
import type { MatchView } from '../../shared/model/view';
import { orToast } from './api.svelte';
import { href, navigate, router } from './router.svelte';

/** Where a match is played: at the table, or on the score pad if its dice are real. */
export function matchLink({ id, kind }: Pick<MatchView, 'id' | 'kind'>): string {
  return href(kind === 'real' ? 'score' : 'match', id);
}

let starting = false;

/** Starts a match and goes to it. A double click starts only one. */
export async function goToMatch(start: () => Promise<Result<MatchView>>): Promise<MatchView | undefined> {
  if (starting) return undefined;
  starting = true;
  try {
    const view = await orToast(start());
    if (view) navigate(matchLink(view));
    await router.follow();
    return view;
  } finally {
    starting = false;
  }
}
