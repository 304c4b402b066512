<!-- @component Which of the user's dice are about to be thrown. -->
<script lang="ts">
  import { dieName, ORDINARY_DIE } from '../../../shared/model/dice';
  import Die from '../../ui/Die.svelte';
  import Field from '../../ui/Field.svelte';
  import { dieKey, shortName } from '../../match/dice/looks';
  import type { AdvisorForm } from './AdvisorForm.svelte';

  const { form, compact }: { form: AdvisorForm; compact: boolean } = $props();

  const extra = $derived(form.position.hand.includes(form.dice.length));
  const dice = $derived(extra ? [...form.dice, { ...ORDINARY_DIE, name: 'Extra die' }] : form.dice);
  /** Names tell nothing where all the dice are alike. */
  const named = $derived(new Set(form.dice.map(dieKey)).size > 1);
</script>

<Field label="Dice in hand" hideLabel={compact} group>
  <div class={['hand', { compact: compact && named }]}>
    {#each dice as die, place (place)}
      {const inHand = $derived(form.position.hand.includes(place))}
      <button
        type="button"
        aria-pressed={inHand}
        aria-label="Die {place + 1}: {shortName(die)}"
        title="{dieName(die)}: {inHand ? 'in hand' : 'set aside'}"
        onclick={() => form.toggleDie(place)}
      >
        <Die face={null} colour={die.colour} size="0.95rem" dimmed={!inHand} decorative />
        {#if named}<span class="truncate">{shortName(die)}</span>{/if}
      </button>
    {/each}
  </div>
</Field>

<style>
  .hand {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  .compact {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }

  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    max-width: 10rem;
    min-height: 1.8rem;
    padding: 0 var(--space-2);
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
    background: var(--raised);
    font-size: var(--text-sm);

    &[aria-pressed='false'] {
      border-style: dashed;
      background: none;
      color: var(--muted);
      text-decoration: line-through;
    }
  }
</style>
