<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { CustomCombination } from '../../../../shared/model/profile';
  import { formatPoints } from '../../../../shared/text/words';
  import DiceRow from '../../../ui/DiceRow.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import { getSession } from '../session.svelte';
  import CombinationBuilder from './CombinationBuilder.svelte';
  import ListRule from './ListRule.svelte';

  const PATH = ['scoring', 'custom'];

  const { combinations, dice }: { combinations: CustomCombination[]; dice: number } = $props();
  const session = getSession();
  /** The place in the list that is being built. */
  let building = $state<number | null>(null);

  function finish(combination: CustomCombination): void {
    session.set([[...PATH, building ?? combinations.length], combination]);
    building = null;
  }
</script>

<ListRule
  path={PATH}
  noun="combination"
  onadd={() => (building = combinations.length)}
  nameOf={(place) => combinations[place]?.name ?? ''}
>
  {#snippet children(place)}
    {const { name, dice: faces = [], points = 0 } = $derived<Partial<CustomCombination>>(combinations[place] ?? {})}
    <div class="row">
      <DiceRow {faces} size="1.35rem" />
      <span class="grow">{name}</span>
      <span class="figure">{points > 0 ? formatPoints(points) : 'Off'}</span>
      <IconButton icon={Pencil} size="small" label="Change {name}" onclick={() => (building = place)} />
    </div>
  {/snippet}
</ListRule>
{#if building !== null}
  <CombinationBuilder start={combinations[building]} {dice} onfinish={finish} onclose={() => (building = null)} />
{/if}
