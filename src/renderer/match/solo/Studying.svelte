<!-- @component Reviews the matches that wait for it, a few at a time, for as long as it is on screen. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import type { Unstudied } from '../../../shared/model/records';
  import { counted } from '../../../shared/text/words';
  import { api } from '../../shell/api.svelte';
  import Notice from '../../ui/Notice.svelte';

  const { unstudied, onstudied }: { unstudied: Unstudied; onstudied: () => void } = $props();

  let failure = $state<string>();

  $effect(() => {
    if (unstudied.ids.length === 0) return;
    const left = getAbortSignal();
    void api.records.study({ ids: unstudied.ids }).then((result) => {
      if (left.aborted) return;
      failure = result.ok ? undefined : result.error.message;
      if (result.ok) onstudied();
    });
    return () => void api.records.stop();
  });
</script>

{#if failure}
  <Notice tone="warn">Not all of your matches could be reviewed. {failure}</Notice>
{:else if unstudied.count > 0}
  <p class="muted small" role="status">Reviewing {counted(unstudied.count, 'match', 'matches')}, the latest first…</p>
{/if}
