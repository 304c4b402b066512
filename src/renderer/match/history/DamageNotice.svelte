<!-- @component Says that some matches are damaged, and leads to where they can be repaired. -->
<script lang="ts">
  import type { DamagedMatch } from '../../../shared/model/history';
  import { counted } from '../../../shared/text/words';
  import { href } from '../../shell/routes';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';

  const { damaged = [] }: { damaged?: readonly DamagedMatch[] } = $props();
</script>

{#if damaged.length > 0}
  <Notice tone="warn">
    {counted(damaged.length, 'match is', 'matches are')} damaged, and left out of the statistics and exports.
    {#snippet actions()}
      <Button size="small" href={href('history/data')}>Show {damaged.length === 1 ? 'it' : 'them'}</Button>
    {/snippet}
  </Notice>
{/if}
