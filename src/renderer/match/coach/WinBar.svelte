<!-- @component Each player's chance of winning the match that `view` shows. -->
<script lang="ts">
  import type { MatchView } from '../../../shared/model/view';
  import { api } from '../../shell/api.svelte';
  import { Latest } from '../../shell/latest.svelte';
  import EstimateBadge from '../../ui/EstimateBadge.svelte';
  import { seatColour } from '../../ui/seatColours';
  import { chanceText, ESTIMATE_REASON } from './figures';

  const { view }: { view: MatchView } = $props();

  const { id, step } = $derived(view);
  const answer = new Latest(() => api.coach.chances({ id, step }), api.coach.onSolved);
  // A match that has moved on refuses, and the bar stays as it was until the next answer.
  const judged = $derived(answer.lastValue);

  const seats = $derived(view.seats.map(({ name }, seat) => ({ name, seat, chance: judged?.chances[seat] })));
</script>

<section class="stack" aria-label="Chance to win" aria-busy={!judged}>
  <div class="head">
    <span class="eyebrow">Chance to win</span>
    {#if judged?.exact === false}<EstimateBadge reason={ESTIMATE_REASON} />{/if}
  </div>
  <div class="bar" aria-hidden="true">
    {#each seats as { seat, chance = 0 } (seat)}
      <span style:width="{100 * chance}%" style:background={seatColour(seat)}></span>
    {/each}
  </div>
  <ul class="plain-list">
    {#each seats as { name, seat, chance } (seat)}
      <li>
        <span class="dot" style:background={seatColour(seat)}></span>
        <span class="truncate" title={name}>{name}</span>
        <strong>{chance === undefined ? '…' : chanceText(chance)}</strong>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    --gap: 0.3rem;
  }

  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 1.4rem;
  }

  .bar {
    display: flex;
    height: 0.8rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--sunken);

    > span {
      transition: width 500ms var(--ease);
    }

    > span + span {
      box-shadow: -2px 0 0 var(--surface);
    }
  }

  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0 var(--space-4);
    font-size: var(--text-sm);
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }

  .dot {
    flex: none;
    width: 0.6rem;
    height: 0.6rem;
    border-radius: 50%;
  }

  strong {
    margin-left: auto;
    font-variant-numeric: tabular-nums;
  }
</style>
