<script lang="ts">
  import type { Consequences, HandFigures } from '../../../../shared/protocol/channels/editor';
  import { counted, formatChance, formatPoints } from '../../../../shared/text/words';
  import Die from '../../../ui/Die.svelte';
  import { PENDING } from './headlineFigures';

  const { now, before }: { now: Consequences; before?: Consequences } = $props();

  function farkleOf({ farkle }: HandFigures): string {
    return farkle > 0 && farkle < 0.0005 ? '<0.1%' : formatChance(farkle, 1);
  }

  function stakeOf(hand: HandFigures): string {
    const { bankFrom } = hand;
    if (now.pending === 'turn' && now.hands.includes(hand)) return PENDING;
    return bankFrom === null ? 'Never' : bankFrom === 0 ? 'Always' : formatPoints(bankFrom);
  }

  /** As many dice under the original rules, with as near as possible the same Heads. */
  function counterpart({ dice, heads }: HandFigures): HandFigures | undefined {
    const alike = before?.hands.filter((hand) => hand.dice === dice);
    return alike?.toSorted((a, b) => Math.abs(a.heads - heads) - Math.abs(b.heads - heads))[0];
  }
</script>

<table class="table">
  <thead>
    <tr><th>Dice</th><th class="number">Farkle</th><th class="number">Bank from</th></tr>
  </thead>
  <tbody>
    {#each now.hands as hand (`${hand.dice} ${hand.heads}`)}
      {const old = $derived(counterpart(hand))}
      <tr>
        <th scope="row">
          <span class="sr-only">
            {counted(hand.dice, 'die', 'dice')}{hand.heads > 0 ? `, ${hand.heads} with a Head` : ''}
          </span>
          <span class="dice" aria-hidden="true">
            <span class="figure">{hand.dice}</span>
            {#each { length: hand.dice }, index (index)}
              <Die face={index < hand.heads ? 'D' : null} size="0.95rem" decorative />
            {/each}
          </span>
        </th>
        {#each [farkleOf, stakeOf] as textOf (textOf)}
          <td class="number">
            <strong>{textOf(hand)}</strong>
            {#if old && textOf(old) !== textOf(hand)}<span class="was">was {textOf(old).toLowerCase()}</span>{/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .table :is(th, td) {
    padding-inline: var(--space-1);
  }

  .dice {
    display: flex;
    align-items: center;
    gap: 0.15rem;

    .figure {
      min-width: 1.25rem;
      white-space: nowrap;
    }
  }

  .was {
    display: block;
    color: var(--info);
    font-size: var(--text-xs);
  }
</style>
