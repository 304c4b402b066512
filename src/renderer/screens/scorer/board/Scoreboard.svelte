<script lang="ts">
  import { api } from '../../../shell/api.svelte';
  import { href, navigate } from '../../../shell/router.svelte';
  import OpenMatch from '../OpenMatch.svelte';
  import Board from './Board.svelte';

  /** `own` is set where the scoreboard has a window of its own. */
  const { id, own }: { id: string; own?: string } = $props();

  $effect(() => {
    void api.scoreboard.keepAwake({ on: true });
    if (!own) void api.scoreboard.fullScreen({ on: true });
    return (): void => {
      void api.scoreboard.keepAwake({ on: false });
      if (!own) void api.scoreboard.fullScreen({ on: false });
    };
  });

  // The window across the room goes on to the next match by itself.
  $effect(() =>
    api.match.onChanged((view) => {
      if (own && view.kind === 'real' && view.id !== id)
        navigate(`${href('scoreboard', view.id)}?own=${own}`, { replace: true });
    }),
  );
</script>

<OpenMatch {id} ownWindow={Boolean(own)}>
  {#snippet children(pad)}<Board {pad} ownWindow={Boolean(own)} />{/snippet}
</OpenMatch>
