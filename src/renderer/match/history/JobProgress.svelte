<!-- @component Shows nothing until some work has gone on for long enough to report. -->
<script lang="ts">
  import type { JobKind } from '../../../shared/model/history';
  import { formatChance } from '../../../shared/text/words';
  import { api } from '../../shell/api.svelte';
  import Button from '../../ui/Button.svelte';
  import ProgressBar from '../../ui/ProgressBar.svelte';
  import { jobs } from './jobs.svelte';

  const { job, label }: { job: JobKind; label: string } = $props();
  const done = $derived(jobs[job]);
</script>

{#if done}
  <div class="row">
    <span class="small">{label}</span>
    <div class="grow"><ProgressBar {label} value={done} /></div>
    <span class="muted small">{formatChance(done)}</span>
    <Button size="small" onclick={() => api.history.stop({ job })}>Stop</Button>
  </div>
{/if}
