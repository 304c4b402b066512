<!-- @component The choice between a fresh start and the dice that the last player left. -->
<script lang="ts">
  import { formatPoints } from '../../../shared/text/words';
  import Die from '../../ui/Die.svelte';
  import type { TablePlay } from './TablePlay.svelte';

  const { table, offer }: { table: TablePlay; offer: NonNullable<TablePlay['offer']> } = $props();
</script>

{#snippet choice(title: string, key: string, dice: number, stake: number, onclick: () => void)}
  <button type="button" class={{ taking: stake > 0 }} aria-keyshortcuts={key} {onclick}>
    <span class="title figure">{title}<span class="key" data-key={key} aria-hidden="true"></span></span>
    <span class="terms">
      <span class="dice" role="img" aria-label="{dice} to throw,">
        {#each { length: dice }, die (die)}<Die face={null} size={dice > 7 ? '0.75rem' : '1rem'} decorative />{/each}
      </span>
      <span><strong class="digits">{formatPoints(stake)}</strong> at stake</span>
    </span>
  </button>
{/snippet}

<div class="offer" role="group" aria-label="Piggyback">
  {@render choice('Start afresh', 'Space', table.view.profile.dice, 0, () => table.act('roll'))}
  {@render choice(offer.label, 'T', offer.dice, offer.stake, () => table.take())}
</div>

<style>
  .offer {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: repeat(auto-fit, minmax(min(12rem, 100%), 1fr));
    gap: inherit;
  }

  button {
    display: grid;
    gap: 0.3rem;
    padding: 0.5rem 0.7rem 0.6rem;
    border: 1px solid var(--brass-dark);
    border-radius: 0.7rem;
    background: linear-gradient(#3d2a16, #2a190b) #2a190b;
    box-shadow: 0 2px 0 rgb(0 0 0 / 50%);
    color: var(--ivory);

    &:hover {
      filter: brightness(1.12);
    }

    &:active {
      box-shadow: none;
      translate: 0 1px;
    }
  }

  .taking {
    background: linear-gradient(var(--brass-light), var(--brass) 70%) var(--brass);
    color: var(--on-brass);
  }

  .title,
  .terms,
  .dice {
    display: flex;
    align-items: center;
    justify-content: center;
  }

  .title {
    font-size: 1.1rem;
  }

  .terms {
    flex-wrap: wrap;
    gap: 0.2rem 0.6rem;
    font-size: var(--text-sm);
  }

  .dice {
    gap: 0.22rem;
  }
</style>
