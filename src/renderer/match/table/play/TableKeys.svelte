<!-- @component The table's keys, and the dialog that lists them. -->
<script lang="ts">
  import Dialog from '../../../ui/Dialog.svelte';
  import type { TablePlay } from './TablePlay.svelte';

  interface Props {
    table: TablePlay;
    /** Whether the list of keys is open. */
    listed?: boolean;
    /** Keys that other parts of the screen handle, for the list. */
    moreKeys?: Record<string, string>;
  }

  let { table, listed = $bindable(false), moreKeys }: Props = $props();

  const DOUBLE_TAP_MS = 250;
  const KEYS = {
    '1 – 6': 'Pick a die, or put it back',
    B: 'Pick the best-scoring dice',
    Esc: 'Put all the dice back',
    Space: 'Throw, or hurry the computer along',
    Enter: 'Bank',
    '?': 'Show this list',
  };

  let clicked: EventTarget | null = null;
  let previous: KeyboardEvent | undefined;

  /** A control that was reached by keyboard keeps Space and Enter. One that was merely clicked does not. */
  function belongsToControl(event: KeyboardEvent, target: Element): boolean {
    if (target.closest('dialog, textarea, select, input:not([type=checkbox], [type=radio], [type=range])')) return true;
    const pressable = target.closest('button:enabled, a, input, summary');
    return [' ', 'Enter'].includes(event.key) && pressable !== null && !pressable.contains(clicked as Node | null);
  }

  function actionOf(event: KeyboardEvent): (() => void) | undefined {
    // The code finds the digits on layouts where they need Shift.
    const digit = /^[1-6]$/.exec(event.key)?.[0] ?? /^Digit([1-6])$/.exec(event.code)?.[1];
    if (event.key === '?') return () => (listed = true);
    if (digit) return () => table.toggle(Number(digit) - 1);
    const actions: Record<string, () => void> = {
      ' ': () => table.act('roll'),
      enter: () => table.act('bank'),
      b: () => table.selectBest(),
      escape: () => table.select([]),
    };
    return actions[event.key.toLowerCase()];
  }

  function onkeydown(event: KeyboardEvent): void {
    const { target, key } = event;
    if (key === 'Tab') clicked = null;
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (!(target instanceof HTMLElement) || belongsToControl(event, target)) return;
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    const doubled = key === ' ' && previous?.key === key && event.timeStamp - previous.timeStamp < DOUBLE_TAP_MS;
    if (event.repeat || doubled) return;
    previous = event;
    // Space and Enter are the table's again, even after a Tab.
    if (key !== '?') target.closest('main')?.focus({ preventScroll: true });
    action();
  }

  function onpointerdown(event: PointerEvent): void {
    if (!(event.target as Element).closest('dialog')) clicked = event.target;
    previous = undefined;
  }
</script>

<svelte:window {onkeydown} {onpointerdown} />

<Dialog title="Keys at the table" bind:open={listed}>
  <table class="table">
    <tbody>
      {#each Object.entries({ ...KEYS, ...moreKeys }) as [key, does] (key)}
        <tr><th scope="row"><kbd>{key}</kbd></th><td>{does}</td></tr>
      {/each}
    </tbody>
  </table>
</Dialog>
