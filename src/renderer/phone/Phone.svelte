<!-- @component The page in a guest's browser: the way in, and then the table. -->
<script lang="ts">
  import EmptyState from '../ui/EmptyState.svelte';
  import Questions from '../ui/Questions.svelte';
  import Toasts from '../ui/Toasts.svelte';
  import { ownMatch, ownPad } from './guestApi';
  import GuestBar from './GuestBar.svelte';
  import GuestPad from './GuestPad.svelte';
  import GuestTable from './GuestTable.svelte';
  import { link } from './link.svelte';
  import WayIn from './WayIn.svelte';

  const match = $derived(ownMatch());
  const pad = $derived(ownPad());

  let latest = { step: 0, restores: 0 };

  /** The table's parts take only later steps of one match, for one viewer. For anything else they start afresh. */
  const sitting = $derived.by(() => {
    if (!match) return '';
    latest = { step: match.step, restores: latest.restores + (match.step < latest.step ? 1 : 0) };
    return [match.id, match.you, latest.restores, ...match.seats.map(({ name }) => name)].join();
  });
</script>

{#if !link.table || link.farewell}
  <WayIn />
{:else}
  <div class="phone wood">
    <GuestBar {match} />
    <main>
      {#key sitting}
        {#if pad}
          <GuestPad opened={pad} />
        {:else if match}
          <GuestTable opened={match} />
        {:else}
          <EmptyState title="No match is on the table" text="The next one appears here as soon as it starts." />
        {/if}
      {/key}
    </main>
  </div>
{/if}
<Questions />
<Toasts />

<style>
  .phone {
    display: flex;
    flex-direction: column;
    height: 100dvh;
  }

  main {
    flex: 1;
    min-height: 0;
  }

  /* A thumb needs more room than a pointer, and a smaller field makes a phone zoom in. */
  @media (pointer: coarse) {
    :global(:root) {
      font-size: 15px;
    }

    /* There is no keyboard. */
    :global(kbd, [data-key], button[aria-label^='Keys']) {
      display: none !important;
    }
  }
</style>
