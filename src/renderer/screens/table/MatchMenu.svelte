<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Volume2 from '@lucide/svelte/icons/volume-2';
  import VolumeX from '@lucide/svelte/icons/volume-x';
  import { changeSettings, settings } from '../../shell/settings.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { choose } from '../../ui/questions.svelte';
  import type { TablePlay } from '../../match/play/TablePlay.svelte';

  const { table, onkeys }: { table: TablePlay; onkeys: () => void } = $props();

  const view = $derived(table.view);
  const people = $derived([...view.seats.entries()].filter(([, { opponent, contending }]) => !opponent && contending));

  async function resign(): Promise<void> {
    const several = people.length > 1;
    const othersPlayOn = view.seats.filter(({ contending }) => contending).length > 2;
    const answer = await choose({
      title: several ? 'Who resigns?' : 'Resign this match?',
      message: `${othersPlayOn ? 'The others play on.' : 'That ends the match.'} To take a break instead, just leave the table: every move is saved.`,
      answers: [
        { value: 'cancel', label: 'Cancel' },
        ...people.map(([seat, { name }]) => ({
          value: String(seat),
          label: several ? name : 'Resign',
          variant: 'danger' as const,
        })),
      ],
    });
    if (answer && answer !== 'cancel') table.resign(Number(answer));
  }
</script>

<div class="menu">
  <h2 class="truncate grow" title={view.profile.name}>{view.profile.name}</h2>
  <IconButton
    size="small"
    icon={settings.sound ? Volume2 : VolumeX}
    label={settings.sound ? 'Turn the sound off' : 'Turn the sound on'}
    onclick={() => changeSettings({ sound: !settings.sound })}
  />
  <IconButton size="small" icon={Keyboard} label="Keys (?)" onclick={onkeys} />
  {#if view.turn && people.length > 0}<IconButton size="small" icon={Flag} label="Resign" onclick={resign} />{/if}
</div>

<style>
  .menu {
    display: flex;
    align-items: center;
    margin-bottom: calc(-1 * var(--space-2));
    padding-left: var(--space-1);
  }
</style>
