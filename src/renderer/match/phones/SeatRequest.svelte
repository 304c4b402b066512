<script lang="ts">
  import type { Guest } from '../../../shared/protocol/channels/phones';
  import { api, succeeded } from '../../shell/api.svelte';
  import Button from '../../ui/Button.svelte';
  import { phones } from './phones.svelte';

  const { guest }: { guest: Guest } = $props();

  const holder = $derived(phones.invitation?.guests.find(({ plays }) => plays === guest.asksFor));
  const give = (player: string | null): Promise<boolean> => succeeded(api.phones.seat({ guest: guest.number, player }));
</script>

<p class="grow">
  Guest {guest.number} asks to play as <strong>{guest.asksFor}</strong>{holder
    ? `, in place of guest ${holder.number}`
    : ''}
</p>
<Button size="small" onclick={() => give(guest.plays)}>No</Button>
<Button size="small" variant="primary" onclick={() => give(guest.asksFor)}>Give the seat</Button>
