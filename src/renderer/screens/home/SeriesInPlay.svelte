<!-- @component The way back to a series that was left between two matches, until some other match is played. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { seriesName } from '../../../shared/text/seriesWords';
  import { watchSeries } from '../../match/series/series.svelte';
  import { api } from '../../shell/api.svelte';
  import { fromHistory } from '../../shell/latest.svelte';
  import { goToMatch } from '../../shell/matches';
  import { href } from '../../shell/routes';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';

  const page = fromHistory(() => api.history.list({ limit: 1 }));
  const id = $derived(page.value?.matches.find(({ finished }) => finished)?.id);
  const series = watchSeries(() => id);
</script>

{#if id && series.value && !series.value.decided}
  <Notice tone="accent" icon={Trophy}>
    <a href={href('series', id)}>{seriesName(series.value.kind)}</a>: {series.value.headline}
    {#snippet actions()}
      <Button size="small" onclick={() => goToMatch(() => api.series.next({ id }))}>Next match</Button>
    {/snippet}
  </Notice>
{/if}
