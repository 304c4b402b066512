<script lang="ts">
  import Field from '../../../ui/Field.svelte';
  import { PAINTS } from '../../../match/dice/looks';

  /** Undefined is plain ivory. */
  let { colour = $bindable() }: { colour: string | undefined } = $props();

  const group = $props.id();
  const paints = [{ name: 'Ivory', colour: undefined }, ...PAINTS];
</script>

<Field label="Colour" group>
  <div class="row">
    {#each paints as paint (paint.name)}
      <input
        type="radio"
        name={group}
        aria-label={paint.name}
        title={paint.name}
        checked={colour === paint.colour}
        style:background={paint.colour ?? 'var(--ivory)'}
        onchange={() => (colour = paint.colour)}
      />
    {/each}
    <label class="row small">
      <input type="color" bind:value={() => colour ?? '#f8f0dc', (picked) => (colour = picked)} /> Any colour
    </label>
  </div>
</Field>

<style>
  input {
    width: 1.75rem;
    height: 1.75rem;
    margin: 0;
    padding: 0;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius-sm);
    appearance: none;
    cursor: pointer;
    forced-color-adjust: none;

    &:checked {
      box-shadow:
        0 0 0 2px var(--surface),
        0 0 0 4px var(--accent);
    }
  }

  [type='color'] {
    background: conic-gradient(#d44, #dc4, #4b6, #49d, #a5d, #d44);

    &::-webkit-color-swatch {
      opacity: 0;
    }
  }
</style>
