<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import type { CustomCombination } from '../../../../shared/model/profile';
  import { shapeAt } from '../../../../shared/model/reading';
  import { formatPoints } from '../../../../shared/text/words';
  import Button from '../../../ui/Button.svelte';
  import DiceRow from '../../../ui/DiceRow.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import { getSession } from '../session.svelte';
  import CombinationBuilder from './CombinationBuilder.svelte';
  import Rule from './Rule.svelte';

  const PATH = ['scoring', 'custom'];

  const { combinations, dice }: { combinations: CustomCombination[]; dice: number } = $props();
  const session = getSession();
  const most = shapeAt(session.shape, PATH).maxItems ?? Infinity;
  /** The place in the list that is being built. */
  let building = $state<number | null>(null);

  function finish(combination: CustomCombination): void {
    session.set([[...PATH, building ?? combinations.length], combination]);
    building = null;
  }
</script>

<Rule path={PATH}>
  {#snippet children({ label, help })}
    <div class="row" data-key="scoring.custom">
      <div class="heading">
        <strong>{label}</strong>
        <p class="muted small">{help}{combinations.length >= most ? ` There can be at most ${most}.` : ''}</p>
      </div>
      <Button icon={Plus} disabled={combinations.length >= most} onclick={() => (building = combinations.length)}>
        Add a combination
      </Button>
    </div>
    {#each combinations as { name, dice: faces, points }, index (index)}
      <div class="row combination">
        <DiceRow {faces} size="1.35rem" />
        <span class="grow">{name}</span>
        <span class="figure">{points > 0 ? formatPoints(points) : 'Off'}</span>
        <IconButton icon={Pencil} size="small" label="Change {name}" onclick={() => (building = index)} />
        <IconButton
          icon={Trash2}
          size="small"
          label="Remove {name}"
          onclick={() => session.set([[...PATH, index], undefined])}
        />
      </div>
    {/each}
  {/snippet}
</Rule>
{#if building !== null}
  <CombinationBuilder start={combinations[building]} {dice} onfinish={finish} onclose={() => (building = null)} />
{/if}

<style>
  .heading {
    flex: 1 1 12rem;

    strong {
      font-size: 0.93rem;
      font-weight: 600;
    }
  }

  .combination {
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--raised);
  }
</style>
