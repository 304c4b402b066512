<!-- @component Invites phones to a match. Any that are invited already come along to it, unless it is over. -->
<script lang="ts">
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import type { MatchView } from '../../../shared/model/view';
  import { counted } from '../../../shared/text/words';
  import { api } from '../../shell/api.svelte';
  import Button from '../../ui/Button.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { phones } from './phones.svelte';

  const { view, iconOnly = false }: { view: MatchView; iconOnly?: boolean } = $props();

  const { id } = $derived(view);
  const inPlay = $derived(view.turn !== null);

  const label = $derived.by(() => {
    const { matchId, guests = [], people = [] } = phones.invitation ?? {};
    const here = guests.filter(({ online }) => online).length;
    const away = guests.filter(({ online, plays }) => !online && plays !== null && people.includes(plays)).length;
    if (matchId !== id || here + away === 0) return 'Invite phones';
    return away > 0 ? `${counted(here + away, 'phone')}, ${away} away` : counted(here, 'phone');
  });

  $effect(() => {
    if (inPlay) void api.phones.follow({ id });
  });
</script>

{#if iconOnly}
  <IconButton size="small" icon={Smartphone} {label} onclick={() => phones.invite({ id })} />
{:else}
  <Button size="small" icon={Smartphone} onclick={() => phones.invite({ id })}>{label}</Button>
{/if}
