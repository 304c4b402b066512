<!-- @component Stands in for a replay or a review that is on its way, or that cannot be had. -->
<script lang="ts">
  import { href } from '../../shell/routes';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Page from '../../ui/Page.svelte';

  const { title, problem }: { title: string; problem: string | undefined } = $props();
</script>

<Page {title} back={{ href: href('history'), label: 'Back to the history' }}>
  {#if problem}
    <EmptyState title="This cannot be shown" text={problem}>
      <Button variant="primary" href={href('history')}>Back to the history</Button>
    </EmptyState>
  {:else}
    <p class="muted" role="status">Going through the match…</p>
  {/if}
</Page>
