<script lang="ts">
  import { setSummary } from '../../../../shared/model/dice';
  import type { RatedBadge } from '../../../../shared/model/whichBadge';
  import { badgeAssumptions, badgeEffect, badgeUses } from '../../../../shared/text/badgeWords';
  import { formatChance, listed } from '../../../../shared/text/words';
  import SetDice from '../../../match/dice/SetDice.svelte';
  import BadgeToken from '../../../ui/BadgeToken.svelte';
  import EstimateBadge from '../../../ui/EstimateBadge.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import Scroller from '../../../ui/Scroller.svelte';

  const { badges, anyRival }: { badges: readonly RatedBadge[]; anyRival: boolean } = $props();

  const winOf = ({ first, second }: RatedBadge): number => (first + second) / 2;
  const bare = $derived(badges.find(({ badge }) => !badge));
  const usualDice = $derived(bare?.dice && setSummary(bare.dice));
  const estimated = $derived(badges.filter(({ exact }) => !exact).length);

  function gainOf(row: RatedBadge): string {
    const points = 100 * (winOf(row) - winOf(bare ?? row));
    return `${points <= -0.05 ? '−' : '+'}${Math.abs(points).toFixed(1)}`;
  }
</script>

<Panel>
  {#if bare?.dice}
    <div class="dice small"><SetDice dice={bare.dice} /><span>You throw {usualDice}.</span></div>
  {/if}
  <Scroller label="The badges, the best first">
    <table class="table">
      <thead>
        <tr>
          <th scope="col">Rank</th>
          <th scope="col">Badge</th>
          <th scope="col" class="number">You win</th>
          <th scope="col" class="number">Over no badge</th>
        </tr>
      </thead>
      <tbody>
        {#each badges as row, rank (row.badge?.id)}
          {const { badge, dice } = $derived(row)}
          <tr class={{ current: rank === 0 }}>
            <th scope="row" class="figure">{rank + 1}</th>
            <td>
              <div class="badge">
                {#if badge}
                  {const assumed = $derived(badgeAssumptions(badge))}
                  <BadgeToken {badge} />
                  <div class="stack">
                    <strong>{badge.name}</strong>
                    <span class="muted small">{badgeEffect(badge)} {badgeUses(badge)}.</span>
                    {#if assumed.length > 0}<span class="assumed">Assumed: {listed(assumed)}.</span>{/if}
                    {#if dice && setSummary(dice) !== usualDice}
                      <div class="dice small"><SetDice {dice} /><span>With it, throw {setSummary(dice)}.</span></div>
                    {/if}
                  </div>
                {:else}
                  <span></span><strong class="muted">No badge</strong>
                {/if}
              </div>
            </td>
            <td class="number">
              <span class="digits">{row.exact ? '' : '≈ '}{formatChance(winOf(row), 1)}</span>
              <span class="muted order">
                {formatChance(row.first, 1)} first, {formatChance(row.second, 1)} second
              </span>
            </td>
            <td class="number digits">{badge ? gainOf(row) : ''}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </Scroller>
  <p class="muted small">
    {#if estimated === 0}
      Solved exactly, between two perfect players.
    {:else}
      <EstimateBadge reason="These matches have not been solved." />
      {anyRival
        ? 'Each chance is the mean over the badges that the rival might wear. Name that badge to have them solved exactly.'
        : 'A chance marked ≈ is estimated.'}
    {/if}
  </p>
</Panel>

<style>
  .figure,
  .digits {
    font-size: var(--text-lg);
  }

  .badge {
    --gap: 0.1rem;

    display: grid;
    grid-template-columns: 2.5rem minmax(12rem, 1fr);
    align-items: center;
    gap: var(--space-3);
    overflow-wrap: anywhere;
  }

  .dice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-3);
  }

  .assumed,
  .order {
    display: block;
    font-size: var(--text-xs);
  }

  .assumed {
    color: var(--warn);
  }

  .order {
    white-space: nowrap;
  }
</style>
