import type { ReplayPoint } from '../../../shared/model/review';
import type { MatchView } from '../../../shared/model/view';
import { api, orToast } from '../../shell/api.svelte';

/** The table at a position. The last one stays until the next has come, and positions scrubbed past are skipped. */
export function frameAt(id: string, position: () => ReplayPoint | undefined): { readonly view: MatchView | undefined } {
  let view = $state.raw<MatchView>();
  let wanted: ReplayPoint | undefined;
  let asking = false;

  async function catchUp(): Promise<void> {
    asking = true;
    for (let asked: ReplayPoint | undefined; wanted !== undefined && asked !== wanted;) {
      asked = wanted;
      view = (await orToast(api.review.frame({ id, position: asked }))) ?? view;
    }
    asking = false;
  }

  $effect(() => {
    wanted = position();
    if (!asking) void catchUp();
  });

  return {
    get view() {
      return view;
    },
  };
}
