<!-- @component What a turn begins with, where the rules carry something over from the one before. -->
<script lang="ts">
  import { MAX_POINTS } from '../../../shared/model/profile';
  import NumberField from '../../ui/NumberField.svelte';
  import type { AdvisorForm } from './AdvisorForm.svelte';

  const { form }: { form: AdvisorForm } = $props();

  const { position, fields } = $derived(form);
  const { dice, stake } = $derived(position.offer ?? { dice: 0, stake: fields?.offer?.stake ?? 0 });
</script>

{#snippet field(label: string, value: number, max: number, onchange: (typed: number) => void)}
  <div class="their-turn">
    <NumberField {label} {value} {max} {onchange} onfocus={(event) => event.currentTarget.select()} />
  </div>
{/snippet}

{#if fields && (fields.rounds || fields.toBeat || fields.offer)}
  <div class="start">
    {#if fields.offer}
      {@render field('Dice on offer', dice, form.dice.length, (dice) => (position.offer = { dice, stake }))}
      {#if fields.offer.stake === null}
        {@render field('Points on offer', stake, MAX_POINTS, (stake) => (position.offer = { dice, stake }))}
      {/if}
    {/if}
    {#if fields.toBeat}
      {@render field('Bank to beat', position.toBeat ?? 0, MAX_POINTS, (points) => (position.toBeat = points))}
    {/if}
    {#if fields.rounds}
      <NumberField
        label="Round, of {fields.rounds}"
        min={1}
        max={fields.rounds}
        value={position.round ?? 1}
        onchange={(round) => (position.round = round)}
      />
    {/if}
  </div>
{/if}

<style>
  .start {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: var(--space-2) var(--space-3);

    > :global(*) {
      flex: 0 1 7rem;
    }
  }
</style>
