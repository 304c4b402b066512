<script lang="ts">
  import Save from '@lucide/svelte/icons/bookmark-plus';
  import { setSummary } from '../../../../shared/model/dice';
  import { ratingWarning, type RatedSet } from '../../../../shared/model/diceBox';
  import { api, orToast } from '../../../shell/api.svelte';
  import { href, navigate } from '../../../shell/router.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import Scroller from '../../../ui/Scroller.svelte';
  import { toast } from '../../../ui/toasts.svelte';
  import { farkleText, meanTurnText } from '../../../match/dice/looks';
  import SetDice from '../../../match/dice/SetDice.svelte';

  const { sets }: { sets: readonly RatedSet[] } = $props();
  const warning = $derived(sets[0] && ratingWarning(sets[0]));

  async function save({ dice }: RatedSet, rank: number): Promise<void> {
    const saved = await orToast(api.dice.saveSet({ name: rank === 0 ? 'My best set' : `My number ${rank + 1}`, dice }));
    if (saved) toast(`Saved as ${saved.name}.`, { label: 'Show', run: () => navigate(href('dice', 'sets')) });
  }
</script>

<Panel>
  <Scroller label="The best sets">
    <table class="table">
      <thead>
        <tr>
          <th scope="col">Rank</th>
          <th scope="col">Dice</th>
          <th scope="col" class="number">Mean turn</th>
          <th scope="col" class="number">Farkle, all dice</th>
          <th scope="col" class="number">Save</th>
        </tr>
      </thead>
      <tbody>
        {#each sets as set, rank (rank)}
          <tr class={{ current: rank === 0 }}>
            <th scope="row" class="figure">{rank + 1}</th>
            <td><div class="dice"><SetDice dice={set.dice} /><span>{setSummary(set.dice)}</span></div></td>
            <td class="number digits" title={set.meanTurn?.toFixed(4)}>{meanTurnText(set)}</td>
            <td class="number">{farkleText(set)}</td>
            <td class="number">
              <IconButton size="small" icon={Save} label="Save set {rank + 1}" onclick={() => save(set, rank)} />
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </Scroller>
  {#if warning}<Notice tone="warn">The best set: {warning}</Notice>{/if}
</Panel>

<style>
  .figure,
  .digits {
    font-size: var(--text-lg);
  }

  .dice {
    display: flex;
    align-items: center;
    gap: var(--space-4);
    min-width: 26rem;
  }
</style>
