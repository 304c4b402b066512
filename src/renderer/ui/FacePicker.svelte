<!-- @component Enters dice by tapping faces, or by typing 1 to 6 and D. Backspace or a tap takes a die back. -->
<script lang="ts">
  import Delete from '@lucide/svelte/icons/delete';
  import { FACES, PIPS, type Face } from '../../shared/model/dice';
  import { faceCalled } from '../../shared/text/words';
  import Die from './Die.svelte';
  import { faceLabels } from './faceLabels';
  import Field from './Field.svelte';
  import IconButton from './IconButton.svelte';
  import { shortcutName } from './input/keys';
  import type { Labelled } from './types';

  interface Props extends Labelled {
    faces: readonly Face[];
    /** The most dice that can be entered. */
    max?: number;
    /** Offers the Devil's Head. */
    head?: boolean;
    size?: string;
    colours?: readonly (string | undefined)[];
    /** Which of the faces stand out. */
    selected?: readonly number[];
    autofocus?: boolean;
    onchange?: (faces: Face[]) => void;
    /** Enter was pressed while typing. */
    onenter?: () => void;
  }

  let {
    faces = $bindable(),
    max = 6,
    head = false,
    size = '2.2rem',
    colours,
    selected = [],
    autofocus = false,
    onchange,
    onenter,
    ...field
  }: Props = $props();
  const labels = faceLabels();
  let input: HTMLInputElement;
  const offered: readonly Face[] = $derived(head ? FACES : PIPS);

  function enter(entered: Face[]): void {
    const next = entered.slice(0, max);
    faces = next;
    onchange?.(next);
    input.focus();
  }

  function type(text: string): void {
    enter([...text.toUpperCase()].flatMap((key) => offered.filter((face) => String(face) === key)));
  }

  function onkeydown(event: KeyboardEvent): void {
    input.setSelectionRange(input.value.length, input.value.length);
    const key = shortcutName(event);
    const face = offered.find((known) => String(known).toLowerCase() === key);
    if (face) enter([...faces, face]);
    else if (key === 'enter' && onenter) onenter();
    else return;
    event.preventDefault();
  }
</script>

<Field {...field}>
  {#snippet children(control)}
    <div class="entered" style:--slot={size}>
      <!-- svelte-ignore a11y_autofocus -->
      <input
        class="input"
        autocomplete="off"
        {autofocus}
        {...control}
        {onkeydown}
        bind:this={input}
        bind:value={() => faces.join(''), type}
      />
      {#each { length: max }, index (index)}
        {const face = $derived(faces[index])}
        {#if face}
          <button
            type="button"
            tabindex="-1"
            aria-label="Remove {faceCalled(face, labels())}"
            onclick={() => enter(faces.toSpliced(index, 1))}
          >
            <Die {face} {size} colour={colours?.[index]} selected={selected.includes(index)} decorative />
          </button>
        {:else}
          <span class="slot"></span>
        {/if}
      {/each}
    </div>
    <div class="row" data-repeats>
      {#each offered as face (face)}
        <button type="button" tabindex="-1" disabled={faces.length >= max} onclick={() => enter([...faces, face])}>
          <Die {face} {size} decorative /><span class="sr-only">Add {faceCalled(face, labels())}</span>
        </button>
      {/each}
      <IconButton icon={Delete} label="Clear the dice" disabled={faces.length === 0} onclick={() => enter([])} />
    </div>
  {/snippet}
</Field>

<style>
  .entered {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-self: flex-start;
    gap: var(--space-2);
    margin-bottom: var(--space-1);
    padding: 0.55rem;
  }

  /* The dice stand in for its text. With a font size of 0 it would take no typing. */
  .input {
    position: absolute;
    inset: 0;
    color: transparent;
    caret-color: transparent;
  }

  button {
    position: relative;
    display: flex;
    padding: 0;
    border: 0;
    background: none;

    &:hover:enabled {
      translate: 0 -2px;
    }

    &:disabled {
      opacity: 0.4;
      cursor: default;
    }
  }

  .slot {
    position: relative;
    width: var(--slot);
    height: var(--slot);
    border: 1px dashed var(--border-strong);
    border-radius: 19%;
    pointer-events: none;
  }
</style>
