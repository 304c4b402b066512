<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Volume2 from '@lucide/svelte/icons/volume-2';
  import VolumeX from '@lucide/svelte/icons/volume-x';
  import type { Snippet } from 'svelte';
  import { changeSettings, settings } from '../../shell/settings.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import type { TablePlay } from '../../match/play/TablePlay.svelte';
  import ResignDialog from './ResignDialog.svelte';

  const { table, onkeys, children }: { table: TablePlay; onkeys: () => void; children?: Snippet } = $props();

  const view = $derived(table.view);
  const people = $derived(view.yourSeats.filter((seat) => view.seats[seat]?.contending));
  let resigning = $state(false);
</script>

<div class="menu">
  <h2 class="truncate grow" title={view.profile.name}>{view.profile.name}</h2>
  {@render children?.()}
  <IconButton
    size="small"
    icon={settings.sound ? Volume2 : VolumeX}
    label={settings.sound ? 'Turn the sound off' : 'Turn the sound on'}
    onclick={() => changeSettings({ sound: !settings.sound })}
  />
  <IconButton size="small" icon={Keyboard} label="Keys (?)" onclick={onkeys} />
  {#if view.turn && people.length > 0}<IconButton
      size="small"
      icon={Flag}
      label="Resign"
      onclick={() => (resigning = true)}
    />{/if}
</div>
{#if resigning && view.turn}
  <ResignDialog {view} seats={people} onresign={(seat) => table.resign(seat)} onclose={() => (resigning = false)} />
{/if}

<style>
  .menu {
    display: flex;
    align-items: center;
    margin-bottom: calc(-1 * var(--space-2));
    padding-left: var(--space-1);
  }
</style>
