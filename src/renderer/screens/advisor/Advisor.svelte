<script lang="ts">
  import PictureInPicture from '@lucide/svelte/icons/picture-in-picture-2';
  import { api, orToast, succeeded } from '../../shell/api.svelte';
  import { href } from '../../shell/routes';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Page from '../../ui/Page.svelte';
  import { box } from '../../match/dice/box.svelte';
  import TurnEntry from './TurnEntry.svelte';
  import Setup from './Setup.svelte';
  import { AdvisorForm } from './AdvisorForm.svelte';

  /** Undefined while the compact window has it. */
  let form = $state.raw<AdvisorForm>();
  let elsewhere = $state(false);

  async function show(compact: boolean): Promise<void> {
    elsewhere = compact;
    form = compact ? undefined : await AdvisorForm.open();
  }

  $effect(() => {
    void orToast(api.advisor.isCompact()).then((compact) => show(compact ?? false));
    return api.advisor.onCompact(show);
  });
</script>

<Page
  title="Side-by-side advisor"
  width="full"
  fill
  subtitle="Playing in another window? Type each throw, and read the best move."
  back={{ href: href('dice'), label: 'Back to the dice box' }}
>
  {#snippet actions()}
    <Button icon={PictureInPicture} onclick={() => succeeded(api.advisor.openCompact())}>Compact, always on top</Button>
  {/snippet}
  {#if elsewhere}
    <EmptyState
      title="The advisor is in its compact window"
      text="That window stays above the others."
      icon={PictureInPicture}
    >
      <Button variant="primary" onclick={() => succeeded(api.advisor.closeCompact())}>Bring it back here</Button>
    </EmptyState>
  {:else if form}
    <TurnEntry {form}>
      <h2>The match</h2>
      <Setup {form} />
      {#if box.problem}<p class="muted small">Your sets cannot be read: see the dice box.</p>{/if}
    </TurnEntry>
  {/if}
</Page>
