<!-- @component Frames figures that are worked out in the background: progress while they come, or why they did not. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import type { Latest } from '../../shell/latest.svelte';
  import Trouble from '../../match/history/Trouble.svelte';
  import { api } from '../../shell/api.svelte';
  import ProgressBar from '../../ui/ProgressBar.svelte';

  interface Props {
    job: 'overview' | 'fairness';
    label: string;
    answer: Latest<Value>;
    children: Snippet<[Value]>;
  }

  const { job, label, answer, children }: Props = $props();
  let done = $state(0);

  $effect(() => {
    done = 0;
    if (answer.waiting) return api.history.onProgress((report) => report.job === job && (done = report.done));
  });
  $effect(() => {
    const stopping = { job };
    return (): void => void api.history.stop(stopping);
  });
</script>

<div class="counting stack" aria-busy={answer.waiting}>
  {#if answer.waiting && done > 0}<div class="progress"><ProgressBar {label} value={done} /></div>{/if}
  {#if answer.problem}
    <Trouble problem={answer.problem} onretry={() => answer.refresh()} />
  {:else if answer.value !== undefined}
    {@render children(answer.value)}
  {:else if done > 0}
    <p class="muted" role="status">{label}…</p>
  {/if}
</div>

<style>
  .counting {
    --gap: var(--space-4);

    position: relative;
  }

  /* In the gap above, so that the figures on show do not jump. */
  .progress {
    position: absolute;
    inset: auto 0 100%;
    padding-bottom: var(--space-1);
  }
</style>
