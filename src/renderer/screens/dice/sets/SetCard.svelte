<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { ToSave } from '../../../../shared/protocol/channels/dice';
  import { setSummary } from '../../../../shared/model/dice';
  import type { SavedSet } from '../../../../shared/model/diceBox';
  import { api, orToast, succeeded } from '../../../shell/api.svelte';
  import { href } from '../../../shell/routes';
  import Button from '../../../ui/Button.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import { toast, toastUndo } from '../../../ui/toasts.svelte';
  import { box } from '../../../match/dice/box.svelte';
  import SetDice from '../../../match/dice/SetDice.svelte';
  import SetFigures from './SetFigures.svelte';

  const { set, onedit }: { set: SavedSet; onedit: (set: ToSave<SavedSet>) => void } = $props();

  async function exportSet(): Promise<void> {
    if (await orToast(api.dice.exportDice({ name: set.name, dice: set.dice }))) toast(`${set.name} is exported.`);
  }

  async function remove(): Promise<void> {
    const removed = set;
    if (!(await succeeded(api.dice.removeSet({ id: removed.id })))) return;
    toastUndo(`${removed.name} is deleted.`, () => succeeded(api.dice.saveSet(removed)));
  }
</script>

<Panel title={set.name}>
  <div class="felt"><SetDice dice={set.dice} size="2.3rem" /></div>
  <p class="muted small grow">{setSummary(set.dice)}</p>
  <SetFigures dice={set.dice} />
  <div class="row">
    {#if box.rules?.profile.dice === set.dice.length}
      <Button size="small" icon={Play} href="{href('new', box.rules.id)}?set={encodeURIComponent(set.id)}">
        Play with it
      </Button>
    {/if}
    <span class="grow"></span>
    <IconButton size="small" icon={Pencil} label="Change {set.name}" onclick={() => onedit(set)} />
    <IconButton
      size="small"
      icon={Copy}
      label="Copy {set.name}"
      onclick={() => onedit({ name: set.name, dice: set.dice })}
    />
    <IconButton size="small" icon={Download} label="Export {set.name}" onclick={exportSet} />
    <IconButton size="small" icon={Trash} label="Delete {set.name}" onclick={remove} />
  </div>
</Panel>

<style>
  .felt {
    display: grid;
    place-items: center;
    padding: var(--space-4) var(--space-2);
    border-radius: var(--radius);
  }
</style>
