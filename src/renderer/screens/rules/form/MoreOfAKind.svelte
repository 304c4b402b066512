<script lang="ts">
  import type { Face } from '../../../../shared/model/dice';
  import type { MoreOfAKind } from '../../../../shared/model/profile';
  import { RULE_CHOICES } from '../../../../shared/text/ruleWords';
  import DiceRow from '../../../ui/DiceRow.svelte';
  import { getSession } from '../session.svelte';
  import ChoiceCards from './ChoiceCards.svelte';
  import Rule from './Rule.svelte';
  import Setting from './Setting.svelte';

  const PATH = ['scoring', 'moreOfAKind'];

  const { value }: { value: MoreOfAKind } = $props();
  const session = getSession();
  const kind = $derived(typeof value === 'string' ? value : 'extraDie' in value ? 'extraDie' : 'flat');
  /** So that a look at another choice does not lose the scores typed for this one. */
  const remembered: Record<string, MoreOfAKind> = { extraDie: { extraDie: 100 }, flat: { 4: 1000, 5: 2000, 6: 3000 } };

  function choose(chosen: string): void {
    remembered[kind] = value;
    session.set([PATH, remembered[chosen] ?? chosen]);
  }
</script>

<Rule path={PATH}>
  {#snippet children(words)}
    <div data-key="scoring.moreOfAKind">
      <ChoiceCards {...words} choices={RULE_CHOICES['scoring.moreOfAKind'] ?? []} value={kind} onchange={choose} />
    </div>
    {#if kind === 'extraDie'}
      <Setting path={[...PATH, 'extraDie']} />
    {:else if kind === 'flat'}
      <div class="columns" style:--column="9rem">
        {#each [4, 5, 6] as count (count)}
          <div class="stack" style:--gap="var(--space-2)">
            <span aria-hidden="true"><DiceRow faces={Array<Face>(count).fill(4)} size="1.3rem" /></span>
            <Setting path={[...PATH, String(count)]} step={100} bare />
          </div>
        {/each}
      </div>
    {/if}
  {/snippet}
</Rule>
