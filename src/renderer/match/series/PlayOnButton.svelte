<!-- @component After a match: the next of its series, or else a rematch. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { seriesPlaceOf } from '../../../shared/model/series';
  import { api } from '../../shell/api.svelte';
  import { goToMatch } from '../../shell/matches';
  import { href } from '../../shell/routes';
  import Button from '../../ui/Button.svelte';
  import { watchSeries } from './series.svelte';

  const { id }: { id: string } = $props();

  const series = watchSeries(() => id);
</script>

{#if !seriesPlaceOf(id)}
  <Button variant="primary" icon={RotateCcw} onclick={() => goToMatch(() => api.match.rematch({ id }))}>Rematch</Button>
{:else if series.value?.decided}
  <Button variant="primary" icon={Trophy} href={href('series', id)}>The series</Button>
{:else if series.value}
  <Button variant="primary" icon={Play} onclick={() => goToMatch(() => api.series.next({ id }))}>Next match</Button>
{/if}
