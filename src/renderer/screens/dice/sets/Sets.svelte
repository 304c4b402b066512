<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Upload from '@lucide/svelte/icons/upload';
  import type { ToSave } from '../../../../shared/protocol/channels/dice';
  import { ORDINARY_DIE } from '../../../../shared/model/dice';
  import type { SavedSet } from '../../../../shared/model/diceBox';
  import { listed } from '../../../../shared/text/words';
  import { api, orToast } from '../../../shell/api.svelte';
  import Button from '../../../ui/Button.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { toast } from '../../../ui/toasts.svelte';
  import { box } from '../../../match/dice/box.svelte';
  import RulesChoice from '../RulesChoice.svelte';
  import SetCard from './SetCard.svelte';
  import SetEditor from './SetEditor.svelte';

  let editing = $state.raw<ToSave<SavedSet>>();
  let warnings = $state.raw<string[]>([]);
  let refused = $state.raw<string[]>([]);

  function makeSet(): void {
    editing = { name: '', dice: Array.from({ length: box.rules?.profile.dice ?? 6 }, () => ORDINARY_DIE) };
  }

  async function importSets(): Promise<void> {
    const imported = await orToast(api.dice.importSets());
    refused = imported?.refused ?? [];
    warnings = imported?.warnings ?? [];
    if (imported?.added.length) toast(`Added ${listed(imported.added.map(({ name }) => name))}.`);
  }
</script>

<div class="tools row">
  <RulesChoice />
  <span class="grow"></span>
  <Button icon={Upload} onclick={importSets}>Import</Button>
  {#if box.contents.sets.length > 0}<Button variant="primary" icon={Plus} onclick={makeSet}>Make a set</Button>{/if}
</div>

{#each refused as reason, index (index)}<Notice tone="bad">{reason}</Notice>{/each}
{#each warnings as warning, index (index)}<Notice tone="warn">{warning}</Notice>{/each}

<div class="sets">
  {#each box.contents.sets as set (set.id)}<SetCard {set} onedit={(draft) => (editing = draft)} />{/each}
</div>
{#if box.contents.sets.length === 0}
  <EmptyState
    title="No sets yet"
    text="A set is the dice that you bring to a match. Make one, import one, or let “The best six” pick one from the dice that you own."
  >
    <Button variant="primary" icon={Plus} onclick={makeSet}>Make a set</Button>
  </EmptyState>
{/if}

{#if editing}<SetEditor set={editing} onclose={() => (editing = undefined)} />{/if}

<style>
  .tools {
    align-items: end;
  }

  .sets {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(21rem, 100%), 1fr));
    gap: var(--space-4);
  }
</style>
