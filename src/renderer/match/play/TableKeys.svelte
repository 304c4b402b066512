<!-- @component The table's keys, and the dialog that lists them. -->
<script lang="ts" module>
  export interface TableKey {
    key: string;
    /** For the list of keys. */
    does: string;
    run: (table: TablePlay) => void;
  }
</script>

<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import Shortcuts, { type KeyActions } from '../../ui/input/Shortcuts.svelte';
  import { keyOfDie } from '../viewFacts';
  import type { TablePlay } from './TablePlay.svelte';

  interface Props {
    table: TablePlay;
    /** Whether the list of keys is open. */
    listed?: boolean;
    /** The screen's own keys. */
    moreKeys?: TableKey[];
  }

  let { table, listed = $bindable(false), moreKeys = [] }: Props = $props();

  const { profile, seats } = $derived(table.view);
  const badges = $derived(seats.some(({ badge }) => typeof badge?.usesLeft === 'number'));
  const mostDice = $derived(profile.dice + (seats.some(({ badge }) => badge?.badge.effect === 'extra-die') ? 1 : 0));
  const diceKeys = $derived(Array.from({ length: mostDice }, (_, die) => keyOfDie(die)));

  /** Only those that this match has a use for. */
  const keys = $derived(
    [
      { key: 'B', does: 'Pick the best-scoring dice', run: () => table.selectBest() },
      { key: 'Esc', does: 'Put all the dice back', run: () => table.putBack() },
      { key: 'Space', does: 'Throw, or hurry the computer along', run: () => table.act('roll') },
      { key: 'Enter', does: 'Bank', run: () => table.act('bank') },
      profile.turn.piggyback && { key: 'T', does: 'Take the dice on offer', run: () => table.take() },
      profile.turn.secondChance && { key: 'C', does: 'Ready the second chance', run: () => table.ready('chance') },
      badges && { key: 'U', does: 'Ready your badge, or put it away', run: () => table.ready('badge') },
      (badges || profile.turn.secondChance) && {
        key: 'F',
        does: 'Accept a Farkle that you could change',
        run: () => table.acceptFarkle(),
      },
      ...moreKeys,
      { key: '?', does: 'Show this list', run: () => (listed = true) },
    ].filter((key) => !!key),
  );

  const actions: KeyActions = $derived(
    Object.fromEntries([
      ...diceKeys.map((key, die) => [key.toLowerCase(), () => table.toggle(die)]),
      ...keys.map(({ key, run }) => [key === 'Esc' ? 'escape' : key.toLowerCase(), () => run(table)]),
    ]),
  );
</script>

<Shortcuts {actions} repeating={table.hurries ? ['space'] : []} />

<Dialog title="Keys at the table" bind:open={listed}>
  <table class="table">
    <tbody>
      <tr>
        <th scope="row"><kbd>{[`1 – ${Math.min(9, mostDice)}`, ...diceKeys.slice(9)].join(', ')}</kbd></th><td>
          Pick a die, or put it back
        </td>
      </tr>
      {#each keys as { key, does } (key)}
        <tr><th scope="row"><kbd>{key}</kbd></th><td>{does}</td></tr>
      {/each}
    </tbody>
  </table>
</Dialog>
