<!-- @component Invites phones to a match. Any that are invited already come along to it, unless it is over. -->
<script lang="ts">
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import type { MatchView } from '../../../shared/model/view';
  import { api } from '../../shell/api.svelte';
  import Button from '../../ui/Button.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { phones } from './phones.svelte';

  const { view, iconOnly = false }: { view: MatchView; iconOnly?: boolean } = $props();

  const { id } = $derived(view);
  const inPlay = $derived(view.turn !== null);

  $effect(() => {
    if (inPlay) void api.phones.follow({ id });
  });
</script>

{#if iconOnly}
  <IconButton size="small" icon={Smartphone} label="Invite phones" onclick={() => phones.invite({ id })} />
{:else}
  <Button size="small" icon={Smartphone} onclick={() => phones.invite({ id })}>Invite phones</Button>
{/if}
