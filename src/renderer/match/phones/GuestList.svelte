<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Invitation } from '../../../shared/protocol/channels/phones';
  import { api, succeeded } from '../../shell/api.svelte';
  import Badge from '../../ui/Badge.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Select from '../../ui/Select.svelte';
  import SeatRequest from './SeatRequest.svelte';

  const { invitation }: { invitation: Invitation } = $props();

  /** Those who ask come first. A watcher who has gone needs no seeing to. */
  const guests = $derived(
    invitation.guests
      .filter(({ online, plays }) => online || plays !== null)
      .sort((a, b) => Number(b.asksFor !== null) - Number(a.asksFor !== null)),
  );

  function seats(plays: string | null): { value: string; label: string }[] {
    const absent = plays === null || invitation.people.includes(plays) ? [] : [plays];
    const players = [...invitation.people, ...absent].map((name) => ({ value: name, label: `Plays as ${name}` }));
    return [{ value: '', label: 'Watches' }, ...players];
  }
</script>

<ul class="plain-list" aria-label="Guests">
  {#each guests as guest (guest.number)}
    {const { number, online, plays, asksFor } = $derived(guest)}
    <li class={['row', { asking: asksFor }]}>
      {#if asksFor}
        <SeatRequest {guest} />
      {:else}
        <span class="grow">
          Guest {number}
          {#if !online}<Badge tone="warn">Away</Badge>{/if}
        </span>
        <div class="seat">
          <Select
            label="The seat of guest {number}"
            hideLabel
            options={seats(plays)}
            value={plays ?? ''}
            onchange={(player) => succeeded(api.phones.seat({ guest: number, player: player || null }))}
          />
        </div>
      {/if}
      <IconButton
        size="small"
        icon={X}
        label="Send guest {number} away"
        onclick={() => succeeded(api.phones.sendAway({ guest: number }))}
      />
    </li>
  {:else}
    <li class="muted">Nobody has joined yet.</li>
  {/each}
</ul>

<style>
  /* The QR code stays in sight, however many have come. */
  ul {
    max-height: min(24rem, 42vh);
    overflow: auto;
  }

  li {
    min-height: 3rem;
    padding: var(--space-1) var(--space-2);
    border-top: 1px solid var(--border);
    align-content: center;
  }

  .asking {
    background: var(--accent-soft);
  }

  .seat {
    width: 11rem;
  }
</style>
