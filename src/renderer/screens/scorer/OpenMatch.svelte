<!-- @component Opens a match of real dice for a screen, or says why it cannot. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { api } from '../../shell/api.svelte';
  import { fromHistory } from '../../shell/latest.svelte';
  import { resumeHere } from '../../shell/resume.svelte';
  import { href } from '../../shell/router.svelte';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Page from '../../ui/Page.svelte';
  import { ScorePad } from './ScorePad.svelte';

  interface Props {
    id: string;
    /** In the scoreboard's own window, which leads nowhere else and is not come back to after a restart. */
    ownWindow?: boolean;
    children: Snippet<[ScorePad]>;
  }

  const { id, ownWindow = false, children }: Props = $props();

  let pad = $state.raw<ScorePad>();
  const opened = fromHistory(() => api.scorer.open({ id }));

  $effect(() => {
    const view = opened.value;
    untrack(() => {
      if (view && pad) pad.replace(view);
      else pad = view && new ScorePad(view);
    });
  });
  $effect(() => api.match.onChanged((view) => pad?.follow(view)));

  resumeHere(() => (ownWindow ? undefined : pad?.view.match));
</script>

{#if pad}
  {@render children(pad)}
{:else if opened.problem && ownWindow}
  <EmptyState title="No match to show" text="{opened.problem.message} The next match of real dice will appear here." />
{:else if opened.problem}
  <Page title="Real dice">
    <EmptyState title="This match cannot be opened" text={opened.problem.message}>
      <Button variant="primary" href={href('')}>Back to Play</Button>
    </EmptyState>
  </Page>
{/if}
