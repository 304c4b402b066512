<!-- @component What a set is worth under the rules chosen on the dice screen. -->
<script lang="ts">
  import type { Die } from '../../../../shared/model/dice';
  import { ratingWarning } from '../../../../shared/model/diceBox';
  import { api } from '../../../shell/api.svelte';
  import { Latest } from '../../../shell/latest.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Stat from '../../../ui/Stat.svelte';
  import { box } from '../../../match/dice/box.svelte';
  import { farkleText, meanTurnText } from '../../../match/dice/looks';

  const { dice }: { dice: readonly Die[] } = $props();

  const check = new Latest(() => box.rules && api.dice.check({ profile: box.rules.profile, dice }));
  const warning = $derived(check.problem?.message ?? (check.value && ratingWarning(check.value)));
</script>

{#if !check.problem}
  <div class="figures">
    <Stat label="Mean turn" value={check.value ? meanTurnText(check.value) : '…'} />
    <Stat label="Farkle, all dice" value={check.value ? farkleText(check.value) : '…'} />
  </div>
{/if}
{#if warning}<Notice tone="warn">{warning}</Notice>{/if}

<style>
  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-6);
  }
</style>
