<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Plus from '@lucide/svelte/icons/plus';
  import Upload from '@lucide/svelte/icons/upload';
  import type { ToSave } from '../../../../shared/protocol/channels/dice';
  import { PIPS } from '../../../../shared/model/dice';
  import { diceOwned, type BoxDie } from '../../../../shared/model/diceBox';
  import { nameKey } from '../../../../shared/text/names';
  import { counted } from '../../../../shared/text/words';
  import { api, orToast } from '../../../shell/api.svelte';
  import Button from '../../../ui/Button.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import { toast } from '../../../ui/toasts.svelte';
  import { box } from '../../../match/dice/box.svelte';
  import { PAINTS } from '../../../match/dice/looks';
  import DieCard from './DieCard.svelte';
  import DieEditor from './DieEditor.svelte';

  /** It leaves each slider room to go down as well as up. */
  const FIRST_WEIGHT = 4;

  let search = $state('');
  let onlyOwned = $state(false);
  let refusal = $state<string>();
  let warnings = $state.raw<string[]>([]);
  let editing = $state.raw<ToSave<BoxDie>>();

  const owned = $derived(diceOwned(box.contents, box.catalogueDice));
  const shelves = $derived(
    [{ id: 'own', name: 'Of your own making', dice: box.contents.dice }, ...box.catalogue.games]
      .map((shelf) => ({ ...shelf, dice: shelf.dice.filter(isShown) }))
      .filter(({ dice }) => dice.length > 0),
  );

  function isShown({ id, name }: BoxDie): boolean {
    return nameKey(name).includes(nameKey(search)) && (!onlyOwned || id in box.contents.owned);
  }

  function makeDie(): void {
    editing = {
      name: '',
      weights: PIPS.map(() => FIRST_WEIGHT),
      colour: PAINTS[box.contents.dice.length % PAINTS.length]?.colour,
    };
  }

  function showAll(): void {
    [search, onlyOwned] = ['', false];
  }

  async function importOwned(): Promise<void> {
    const imported = await api.dice.importOwned();
    refusal = imported.ok ? undefined : imported.error.message;
    warnings = (imported.ok && imported.value?.warnings) || [];
    if (!imported.ok || !imported.value) return;
    [search, onlyOwned] = ['', imported.value.count > 0];
    toast(`Marked ${counted(imported.value.count, 'die', 'dice')} as yours.`);
  }

  async function exportOwned(): Promise<void> {
    if (await orToast(api.dice.exportDice({ name: 'My dice', dice: owned }))) toast('Your dice are exported.');
  }
</script>

<div class="tools row">
  <div class="find">
    <TextField label="Find a die" hideLabel type="search" placeholder="Find a die" bind:value={search} />
  </div>
  <Switch label="Only those I own" bind:checked={onlyOwned} />
  <span class="grow muted small" role="status">
    {owned.length > 0 ? `You own ${counted(owned.length, 'die', 'dice')}.` : 'Mark the dice that you own with +.'}
  </span>
  <Button variant="ghost" icon={Upload} onclick={importOwned}>Import</Button>
  {#if owned.length > 0}<Button variant="ghost" icon={Download} onclick={exportOwned}>Export</Button>{/if}
  <Button variant="primary" icon={Plus} onclick={makeDie}>Make a die</Button>
</div>

{#if refusal}<Notice tone="bad">{refusal}</Notice>{/if}
{#each warnings as warning, index (index)}<Notice tone="warn">{warning}</Notice>{/each}

{#each shelves as { id, name, dice } (id)}
  <section class="stack" aria-label={name}>
    <h2>{name}</h2>
    <ul class="plain-list">
      {#each dice as die (die.id)}<DieCard {die} own={id === 'own'} onedit={(draft) => (editing = draft)} />{/each}
    </ul>
  </section>
{:else}
  <EmptyState title="No dice to show" text="Nothing in the box fits that. Look through them all, or make a die.">
    <Button onclick={showAll}>Show every die</Button>
  </EmptyState>
{/each}

<aside class="stack muted small" aria-label="About the catalogue">
  {#each box.catalogue.games as { id, name, credit, caveat } (id)}<p>
      <strong>{name}.</strong>
      {credit}
      {caveat}
    </p>{/each}
  {#each box.catalogue.caveats as caveat (caveat)}<p>{caveat}</p>{/each}
</aside>

{#if editing}<DieEditor die={editing} onclose={() => (editing = undefined)} onsaved={showAll} />{/if}

<style>
  .find {
    flex: 1 1 7rem;
    min-width: 0;
    max-width: 15rem;
  }

  .tools {
    gap: var(--space-2) var(--space-4);

    .grow {
      flex-basis: 8rem;
    }
  }

  section {
    margin-top: var(--space-2);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(14.5rem, 100%), 1fr));
    gap: var(--space-3);
  }

  aside {
    --gap: var(--space-1);

    margin-top: var(--space-3);
    padding-top: var(--space-3);
    border-top: 1px solid var(--border);
  }
</style>
