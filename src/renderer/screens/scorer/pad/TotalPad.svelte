<!-- @component A key for each combination of the rules, and the digits. -->
<script lang="ts">
  import Delete from '@lucide/svelte/icons/delete';
  import Eraser from '@lucide/svelte/icons/eraser';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Combination } from '../../../../shared/model/view';
  import { formatPoints } from '../../../../shared/text/words';
  import Die from '../../../ui/Die.svelte';
  import type { ScorePad } from '../ScorePad.svelte';
  import Key from './Key.svelte';

  const { pad }: { pad: ScorePad } = $props();
  const { sum } = $derived(pad);

  /** Three of a kind and more stand in rows of six, each face in its own column. */
  const ofAKind = $derived(pad.view.combinations.filter(({ faces }) => faces.length > 1));
  const singles = $derived(pad.view.combinations.filter(({ faces }) => faces.length === 1));
  const named = $derived(pad.view.combinations.filter(({ faces }) => faces.length === 0));

  /** The keys of a group share out its rows, so that the last row has no gap. */
  function columnsOf(combination: Combination): string {
    const [face, another] = combination.faces;
    if (another) return String(face);
    const group = face ? singles : named;
    const inLastRow = group.length % 3;
    return `span ${group.indexOf(combination) < group.length - inLastRow ? 2 : 6 / inLastRow}`;
  }
</script>

{#snippet digits(keys: string[])}
  {#each keys as key (key)}<Key onclick={() => pad.do(() => sum.type(key))}>{key}</Key>{/each}
{/snippet}

<div class="pad" data-repeats>
  <div class="combinations" role="group" aria-label="Combinations">
    {#each [...singles, ...ofAKind, ...named] as combination, index (index)}
      {const { name, faces, points } = $derived(combination)}
      {const worth = $derived(formatPoints(points))}
      {const face = $derived(faces[0])}
      <Key tone="dark" style="grid-column: {columnsOf(combination)}" onclick={() => pad.do(() => sum.add(points))}>
        <span class={['combination', { single: faces.length === 1 }]}>
          <span class="sr-only">{name},</span>
          <span class="what" aria-hidden="true">
            {#if face}
              {#if faces.length > 1}{faces.length}×{/if}<Die {face} size="1.5em" flat decorative />
            {:else}
              <span class="name">{name}</span>
            {/if}
          </span>
          <span
            class={['points digits', { long: faces.length > 1 && worth.length > 5 }]}
            style:--letters={worth.length}
          >
            {worth}
          </span>
        </span>
      </Key>
    {/each}
    {#each (!pad.asking && pad.view.hand?.specials) || [] as { special, label } (special)}
      <Key tone="red" style="grid-column: span 6" onclick={() => pad.do(() => pad.farkle(special))}>
        <span class="combination"><span class="what"><span class="name">{label}</span></span></span>
      </Key>
    {/each}
  </div>
  <div class="numbers" role="group" aria-label="Digits">
    {@render digits(['7', '8', '9'])}
    <Key tone="dark" aria-label="Back" onclick={() => pad.do(() => sum.erase())}><Delete /></Key>
    {@render digits(['4', '5', '6'])}
    <Key tone="dark" aria-label="Clear" title="Clear" onclick={() => pad.do(() => sum.clear())}><Eraser /></Key>
    {@render digits(['1', '2', '3'])}
    <Key tone="dark" style="grid-row: span 2" aria-label="Plus" onclick={() => pad.do(() => sum.add())}><Plus /></Key>
    {@render digits(['0', '00', '50'])}
  </div>
</div>

<style>
  .pad {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 6fr) minmax(0, 4.4fr);
    gap: 2.2cqw;
    height: 100%;

    --gap: clamp(0.3rem, 2.2cqh, 0.6rem);
  }

  .combinations,
  .numbers {
    display: grid;
    gap: calc(var(--gap) + 0.15rem) var(--gap);
  }

  .combinations {
    grid-template-columns: repeat(6, minmax(0, 1fr));
    grid-auto-rows: minmax(min-content, 1fr);
    margin: -0.3rem -0.3rem -0.4rem;
    padding: 0.3rem 0.3rem 0.4rem;
    overflow-y: auto;
    font-size: clamp(0.85rem, min(2.3cqw, 5cqh), 1.3rem);
  }

  .numbers {
    grid-template: repeat(4, 1fr) / repeat(4, minmax(0, 1fr));
    font-size: clamp(1.4rem, min(4.6cqw, 11cqh), 3rem);
  }

  .combination {
    display: grid;
    gap: 0.1em;
    place-items: center;
    min-width: 0;
    padding-block: 0.15em;
  }

  .single {
    grid-auto-flow: column;
    gap: 0.5em;
    font-size: 1.25em;
  }

  .what {
    display: flex;
    align-items: center;
    gap: 0.15em;
    max-width: 100%;
    font: 550 0.8em / 1.15 var(--font-body);
  }

  .name {
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .points {
    color: var(--brass-light);
    white-space: nowrap;
  }

  .long {
    font-size: calc(5em / var(--letters));
  }

  @container keys (width < 40rem) {
    .pad {
      grid-template-columns: minmax(0, 6fr) minmax(0, 3.7fr);

      --gap: 0.2rem;
    }
  }

  @container keys (width < 26rem) {
    .pad {
      grid-template: minmax(0, 1fr) minmax(0, 1fr) / minmax(0, 1fr);
    }

    .numbers {
      order: -1;
    }
  }

  /* On a phone the digits get the room, and the combinations slide sideways. */
  @container room (width < 32rem) and (orientation: portrait) {
    .pad {
      grid-template: minmax(0, 1fr) 3.1rem / minmax(0, 1fr);
      gap: 0.5rem;
    }

    .combinations {
      display: flex;
      overflow: auto hidden;

      > :global(*) {
        flex: none;
        min-width: 3.6rem;
        padding-inline: 0.5rem;
      }
    }
  }
</style>
