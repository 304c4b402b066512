<script lang="ts">
  import { untrack } from 'svelte';
  import type { ToSave } from '../../../../shared/protocol/channels/dice';
  import { PIPS, type Pip } from '../../../../shared/model/dice';
  import { MAX_DICE_NAME_LENGTH, type BoxDie } from '../../../../shared/model/diceBox';
  import { api } from '../../../shell/api.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Die from '../../../ui/Die.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Select from '../../../ui/Select.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import DieChart from '../../../match/dice/DieChart.svelte';
  import { bestSide } from '../../../match/dice/looks';
  import PaintChoice from './PaintChoice.svelte';
  import Weights from './Weights.svelte';

  const { die, onclose, onsaved }: { die: ToSave<BoxDie>; onclose: () => void; onsaved: () => void } = $props();

  const first = untrack(() => die);
  /** Chosen here, so that saving twice saves one die. */
  const id = first.id ?? crypto.randomUUID();
  const form = $props.id();
  let name = $state(first.name);
  let weights = $state.raw(first.weights);
  let head = $state<Pip | 0>(first.head ?? 0);
  let colour = $state(first.colour);
  let problem = $state<string>();

  const made = $derived({
    id,
    name: name.trim() || 'My die',
    weights,
    ...(head && { head }),
    ...(colour && { colour }),
  });
  const blank = $derived(weights.every((weight) => weight === 0));
  const heads = [
    { value: 0 as const, label: 'None' },
    ...PIPS.map((pip) => ({ value: pip, label: `In place of the ${pip}` })),
  ];

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (blank) return;
    const saved = await api.dice.saveDie(made);
    if (!saved.ok) return void (problem = saved.error.message);
    onsaved();
    onclose();
  }
</script>

<Dialog title={first.id ? 'Change a die' : 'Make a die'} width="medium" {onclose}>
  <form id={form} class="columns" onsubmit={save}>
    <div class="stack">
      <TextField label="Name" placeholder="My die" maxlength={MAX_DICE_NAME_LENGTH} autofocus bind:value={name} />
      <Select label="Devil's Head" options={heads} bind:value={head} />
      <PaintChoice bind:colour />
      <div class="preview">
        <span class="felt"><Die face={bestSide(made)} {colour} size="3rem" decorative /></span>
        <DieChart die={made} />
      </div>
    </div>
    <Weights bind:weights head={head || undefined} {colour} />
  </form>
  {#if blank || problem}
    <Notice tone="bad">{blank ? 'At least one face must be able to come up.' : problem}</Notice>
  {/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit" {form} disabled={blank}>Save the die</Button>
  {/snippet}
</Dialog>

<style>
  form {
    --column: 16rem;

    gap: var(--space-5);
  }

  .preview {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-2);
    margin-top: var(--space-1);
  }

  .felt {
    display: grid;
    place-items: center;
    padding: var(--space-3);
    border-radius: var(--radius);
  }
</style>
