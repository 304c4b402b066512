<!-- @component Each graded decision, beside the better move. -->
<script lang="ts">
  import type { GradedChoice, Review, Slip } from '../../../shared/model/review';
  import Button from '../../ui/Button.svelte';
  import DiceRow from '../../ui/DiceRow.svelte';
  import Panel from '../../ui/Panel.svelte';
  import GradeBadge from './GradeBadge.svelte';
  import { replayLink } from './slips';

  const { review, id }: { review: Review; id: string } = $props();

  const { unit, slips, players } = $derived(review);
  const scale = $derived(
    unit === 'chance'
      ? 'Doubtful gave away 1.5 points in a hundred or more, a mistake 3 and a blunder 6.'
      : 'Each is graded by the points that it gave away, on average.',
  );
</script>

{#snippet move(label: string, { thrown }: Slip, { dice, text }: GradedChoice)}
  <div class="move">
    <span class="eyebrow">{label}</span>
    {#if thrown.length > 0}
      <DiceRow
        size={thrown.length > 6 ? `${11 / thrown.length}rem` : '2rem'}
        faces={thrown.map(({ face }) => face)}
        selected={thrown.flatMap(({ die }, index) => (dice.includes(die) ? [index] : []))}
      />
    {/if}
    <span class="small">{text}</span>
  </div>
{/snippet}

<Panel title="Where play could have been better" subtitle={scale}>
  {#if slips.length === 0}
    <p class="muted">No decision gave enough away to be graded.</p>
  {:else}
    <ol class="plain-list columns">
      {#each slips as slip (slip.position)}
        <li class="stack" data-testid="slip">
          <div class="row">
            <h3 class="truncate grow">{players[slip.seat]?.name}, round {slip.round}</h3>
            <GradeBadge choice={slip.made} {unit} />
          </div>
          {#if slip.fault}<p class="fault">{slip.fault}.</p>{/if}
          <div class="moves">
            {@render move('Played', slip, slip.made)}
            {@render move('Better', slip, slip.best)}
          </div>
          <p class="muted small grow">{slip.reason}</p>
          <div><Button size="small" href={replayLink(id, slip.position)}>See it on the table</Button></div>
        </li>
      {/each}
    </ol>
  {/if}
</Panel>

<style>
  ol {
    --column: 30rem;

    align-items: stretch;
  }

  li {
    padding: var(--space-3) var(--space-4);
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--raised);
  }

  h3 {
    font-size: var(--text-md);
  }

  .fault {
    font-weight: 650;
  }

  .moves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(13.5rem, 100%), 1fr));
    gap: var(--space-3);
  }

  .move {
    display: grid;
    justify-items: start;
    gap: var(--space-2);
  }
</style>
