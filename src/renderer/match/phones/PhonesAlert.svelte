<!-- @component Over every screen while phones are invited: the guests who ask for a seat, and the invitation's dialog. -->
<script lang="ts">
  import { phones } from './phones.svelte';
  import SeatRequest from './SeatRequest.svelte';

  const MOST_SHOWN = 3;

  const asking = $derived(phones.invitation?.guests.filter(({ asksFor }) => asksFor !== null) ?? []);
  const invited = $derived(phones.invitation !== null);

  $effect(() => phones.listen());

  $effect(() => {
    if (!invited) return undefined;
    const { title } = document;
    document.title = `${title} (phones invited)`;
    return (): void => void (document.title = title);
  });
</script>

{#if phones.dialogOpen}
  {#await import('./PhonesDialog.svelte') then { default: PhonesDialog }}<PhonesDialog />{/await}
{:else if asking.length > 0}
  <section class="stack no-print" aria-label="Guests who ask for a seat" aria-live="polite" data-hands-back>
    {#each asking.slice(0, MOST_SHOWN) as guest (guest.number)}<div class="row"><SeatRequest {guest} /></div>{/each}
  </section>
{/if}

<style>
  section {
    position: fixed;
    z-index: 5;
    right: var(--space-4);
    bottom: var(--space-4);
    width: min(22rem, 100vw - 2rem);
  }

  .row {
    padding: var(--space-3);
    border: 2px solid var(--brass);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow-lg);
  }
</style>
