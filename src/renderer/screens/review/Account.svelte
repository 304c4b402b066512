<!-- @component How one of two players' chance went from its start to the result, as a sum. -->
<script lang="ts">
  import type { PlayerReview, Review } from '../../../shared/model/review';
  import { formatSwing, formatValue } from '../../../shared/text/reviewWords';

  const { review }: { review: Review } = $props();

  const { players, values, finished } = $derived(review);
  /** A person playing the computer wants their own side of the account. */
  const seat = $derived(players[0]?.computer && !players[1]?.computer ? 1 : 0);
  const terms = $derived.by(() => {
    const [own, rival] = [players[seat], players[1 - seat]];
    if (!own || !rival) return [];
    const unseen = own.unseen - rival.unseen;
    return [
      { name: luckOf(own), change: own.luck },
      { name: luckOf(rival), change: -rival.luck },
      { name: `${own.name}’s errors`, change: -own.errors },
      { name: `${rival.name}’s errors`, change: rival.errors },
      ...(unseen === 0 ? [] : [{ name: 'Turns left out', change: unseen }]),
    ];
  });

  function luckOf({ name, luck }: PlayerReview): string {
    return `${name}’s ${luck < 0 ? 'bad' : 'good'} luck`;
  }
</script>

<div class="stack">
  <p class="small">What each did to the chance that {players[seat]?.name} would win:</p>
  <dl data-testid="account">
    <div class="end">
      <dt>At the start</dt>
      <dd class="figure">{formatValue(values[0]?.[seat] ?? 0, 'chance')}</dd>
    </div>
    {#each terms as { name, change }, index (index)}
      <div>
        <dt class="truncate" title={name}>{name}</dt>
        <dd class={['figure', { up: change >= 0.0005, down: change <= -0.0005 }]}>{formatSwing(change, 'chance')}</dd>
      </div>
    {/each}
    <div class="end">
      <dt>{finished ? 'The result' : 'As it stands'}</dt>
      <dd class="figure">= {formatValue(values.at(-1)?.[seat] ?? 0, 'chance')}</dd>
    </div>
  </dl>
</div>

<style>
  .stack {
    --gap: var(--space-2);
  }

  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr));
    gap: var(--space-2);
    margin: 0;

    > div {
      min-width: 0;
      padding: var(--space-2) var(--space-3);
      border-radius: var(--radius);
      background: rgb(0 0 0 / 32%);
    }
  }

  .end {
    box-shadow: inset 0 0 0 1px var(--brass-dark);
  }

  dt {
    font-size: var(--text-xs);
  }

  dd {
    margin: 0;
    font-size: var(--text-xl);
    white-space: nowrap;
  }

  .up {
    color: var(--good);
  }

  .down {
    color: var(--bad);
  }
</style>
