<!-- @component Opens a match of real dice for a screen, or says why it cannot. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { api } from '../../shell/api.svelte';
  import { resumeHere } from '../../shell/resume.svelte';
  import { href } from '../../shell/router.svelte';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Page from '../../ui/Page.svelte';
  import { ScorePad } from './ScorePad.svelte';

  interface Props {
    id: string;
    /** Whether the app comes back to this match after a restart. */
    resumes?: boolean;
    children: Snippet<[ScorePad]>;
  }

  const { id, resumes = true, children }: Props = $props();

  let pad = $state.raw<ScorePad>();
  let problem = $state('');

  $effect(() => {
    void api.scorer.open({ id }).then((opened) => {
      if (opened.ok) pad = new ScorePad(opened.value);
      else problem = opened.error.message;
    });
    return api.match.onChanged((view) => pad?.follow(view));
  });

  resumeHere(() => (resumes ? pad?.view.match : undefined));
</script>

{#if pad}
  {@render children(pad)}
{:else if problem}
  <Page title="Real dice">
    <EmptyState title="This match cannot be opened" text={problem}>
      <Button variant="primary" href={href('')}>Back to Play</Button>
    </EmptyState>
  </Page>
{/if}
