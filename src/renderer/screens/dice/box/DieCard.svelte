<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Minus from '@lucide/svelte/icons/minus';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { ToSave } from '../../../../shared/protocol/channels/dice';
  import { MAX_DICE_NAME_LENGTH, MOST_OF_ONE_DIE, withoutId, type BoxDie } from '../../../../shared/model/diceBox';
  import { api, succeeded } from '../../../shell/api.svelte';
  import Die from '../../../ui/Die.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import { toastUndo } from '../../../ui/toasts.svelte';
  import { box } from '../../../match/dice/box.svelte';
  import DieChart from '../../../match/dice/DieChart.svelte';
  import { bestSide } from '../../../match/dice/looks';

  interface Props {
    die: BoxDie;
    /** The user made it, and so may change it. */
    own: boolean;
    onedit: (die: ToSave<BoxDie>) => void;
  }

  const { die, own, onedit }: Props = $props();

  /** The count asked for, until it is saved, so that quick presses add up. */
  let asked = $state<number>();
  const count = $derived(asked ?? box.contents.owned[die.id] ?? 0);

  async function ownCount(wanted: number): Promise<void> {
    if (wanted < 0 || wanted > MOST_OF_ONE_DIE) return;
    asked = wanted;
    await succeeded(api.dice.own({ id: die.id, count: wanted }));
    if (asked === wanted) asked = undefined;
  }

  async function remove(): Promise<void> {
    const [removed, owned] = [die, count];
    if (!(await succeeded(api.dice.removeDie({ id: removed.id })))) return;
    toastUndo(`${removed.name} is deleted.`, async () => {
      if (await succeeded(api.dice.saveDie(removed))) await succeeded(api.dice.own({ id: removed.id, count: owned }));
    });
  }

  function copy(): void {
    onedit({ ...withoutId(die), name: `My ${die.name}`.slice(0, MAX_DICE_NAME_LENGTH) });
  }
</script>

<li class={['stack', { owned: count > 0 }]}>
  <div class="line">
    <Die face={bestSide(die)} colour={die.colour} size="2rem" decorative />
    <h3 title={die.name}>{die.name}</h3>
  </div>
  <DieChart {die} />
  <div class="line controls">
    <IconButton
      size="small"
      icon={Minus}
      data-repeats
      label="One {die.name} fewer"
      aria-disabled={count === 0}
      onclick={() => ownCount(count - 1)}
    />
    <output class={['small', { muted: count === 0 }]}>{count > 0 ? `Own ${count}` : 'None'}</output>
    <IconButton
      size="small"
      icon={Plus}
      data-repeats
      label="One {die.name} more"
      aria-disabled={count === MOST_OF_ONE_DIE}
      onclick={() => ownCount(count + 1)}
    />
    <span class="grow"></span>
    {#if own}
      <IconButton size="small" icon={Pencil} label="Change {die.name}" onclick={() => onedit(die)} />
      <IconButton size="small" icon={Trash} label="Delete {die.name}" onclick={remove} />
    {:else}
      <IconButton size="small" icon={Copy} label="Make a die like {die.name}" onclick={copy} />
    {/if}
  </div>
</li>

<style>
  li {
    --gap: var(--space-2);

    padding: var(--space-3) var(--space-3) var(--space-2);
    border: 1px solid var(--border);
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow: var(--shadow);
  }

  .owned {
    border-color: var(--accent);
    background: linear-gradient(var(--accent-soft), var(--surface) 70%) var(--surface);
  }

  .line {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }

  .line:first-child {
    height: 2.3rem;
  }

  .controls {
    gap: var(--space-1);
  }

  h3 {
    display: -webkit-box;
    overflow: hidden;
    font-size: 1rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  output {
    min-width: 3.2rem;
    font-weight: 600;
    text-align: center;
  }
</style>
