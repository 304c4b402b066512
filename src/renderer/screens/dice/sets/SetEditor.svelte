<script lang="ts">
  import { untrack } from 'svelte';
  import type { ToSave } from '../../../../shared/protocol/channels/dice';
  import { dieName, ORDINARY_DIE, type Die as DieOfSet } from '../../../../shared/model/dice';
  import { MAX_DICE_NAME_LENGTH, withoutId, type SavedSet } from '../../../../shared/model/diceBox';
  import { api } from '../../../shell/api.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Die from '../../../ui/Die.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Select from '../../../ui/Select.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import { box } from '../../../match/dice/box.svelte';
  import DieChart from '../../../match/dice/DieChart.svelte';
  import { bestSide, dieKey, painted } from '../../../match/dice/looks';
  import SetFigures from './SetFigures.svelte';

  const { set, onclose }: { set: ToSave<SavedSet>; onclose: () => void } = $props();

  const first = untrack(() => set);
  /** Chosen here, so that saving twice saves one set. */
  const id = first.id ?? crypto.randomUUID();
  const form = $props.id();
  let name = $state(first.name);
  let dice = $state.raw(first.dice);
  let problem = $state<string>();

  /** The ordinary die, then those owned, then the rest, and last any that the set brought with it. */
  const choices = $derived.by(() => {
    const { owned, dice: own } = box.contents;
    const shelved = [{ dice: own }, ...box.catalogue.games]
      .flatMap((shelf, index) =>
        shelf.dice.map((die) => {
          const notes = [index > 1 && 'first game', owned[die.id] && `own ${owned[die.id]}`].filter(Boolean).join(', ');
          return { die: withoutId(die), label: die.name + (notes && ` (${notes})`), isOwned: die.id in owned };
        }),
      )
      .sort((a, b) => Number(b.isOwned) - Number(a.isOwned));
    const loose = (die: DieOfSet): { die: DieOfSet; label: string } => ({ die, label: dieName(die) });
    const all = [loose(ORDINARY_DIE), ...shelved, ...first.dice.map(loose)];
    return [...Map.groupBy(all, ({ die }) => dieKey(die))].map(([value, [choice]]) => ({ ...choice!, value }));
  });

  function choose(place: number, key: string): void {
    dice = dice.with(place, choices.find(({ value }) => value === key)?.die ?? ORDINARY_DIE);
  }

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const saved = await api.dice.saveSet({ id, name: name.trim() || 'My set', dice });
    if (saved.ok) onclose();
    else problem = saved.error.message;
  }
</script>

<Dialog title={first.id ? 'Change a set' : 'Make a set'} width="medium" {onclose}>
  <form id={form} class="stack" onsubmit={save}>
    <TextField label="Name" placeholder="My set" maxlength={MAX_DICE_NAME_LENGTH} autofocus bind:value={name} />
    <div class="columns">
      {#each painted(dice) as die, place (place)}
        <div class="place">
          <Die face={bestSide(die)} colour={die.colour} size="1.9rem" decorative />
          <Select
            label="Die {place + 1}"
            hideLabel
            options={choices}
            value={dieKey(dice[place] ?? die)}
            onchange={(key) => choose(place, key)}
          />
          <DieChart {die} bare />
        </div>
      {/each}
    </div>
    <SetFigures {dice} />
  </form>
  {#if problem}<Notice tone="bad">{problem}</Notice>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit" {form}>Save the set</Button>
  {/snippet}
</Dialog>

<style>
  form {
    --gap: var(--space-4);
    --column: 17rem;
  }

  .columns {
    gap: var(--space-3) var(--space-5);
  }

  .place {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2);
  }
</style>
