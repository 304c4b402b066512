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
  import type { TablePlay } from './TablePlay.svelte';

  interface Props {
    table: TablePlay;
    /** Whether the list of keys is open. */
    listed?: boolean;
    /** The screen's own keys. */
    moreKeys?: TableKey[];
  }

  let { table, listed = $bindable(false), moreKeys = [] }: Props = $props();

  const KEYS = {
    '1 – 6': 'Pick a die, or put it back',
    B: 'Pick the best-scoring dice',
    Esc: 'Put all the dice back',
    Space: 'Throw, or hurry the computer along',
    Enter: 'Bank',
    '?': 'Show this list',
  };

  const dice = Array.from({ length: 6 }, (_, die) => [die + 1, (): void => table.toggle(die)]);
  const actions: KeyActions = $derived({
    ...Object.fromEntries(dice),
    space: () => table.act('roll'),
    enter: () => table.act('bank'),
    b: () => table.selectBest(),
    escape: () => table.select([]),
    '?': () => (listed = true),
    ...Object.fromEntries(moreKeys.map(({ key, run }) => [key.toLowerCase(), () => run(table)])),
  });
</script>

<Shortcuts {actions} repeating={table.hurries ? ['space'] : []} />

<Dialog title="Keys at the table" bind:open={listed}>
  <table class="table">
    <tbody>
      {#each [...Object.entries(KEYS), ...moreKeys.map(({ key, does }) => [key, does])] as [key, does] (key)}
        <tr><th scope="row"><kbd>{key}</kbd></th><td>{does}</td></tr>
      {/each}
    </tbody>
  </table>
</Dialog>
