<script lang="ts">
  import type { GradedChoice, Review } from '../../../shared/model/review';
  import { formatSwing } from '../../../shared/text/reviewWords';
  import Badge from '../../ui/Badge.svelte';
  import { GRADE_LOOKS } from './slips';

  const { choice, unit }: { choice: GradedChoice; unit: Review['unit'] } = $props();

  const look = $derived(choice.grade && GRADE_LOOKS[choice.grade]);
</script>

{#if look}
  <Badge tone={look.tone}>{look.name} {formatSwing(-choice.loss, unit)}</Badge>
{:else}
  <Badge tone="good">{choice.loss === 0 ? 'Best move' : `Good ${formatSwing(-choice.loss, unit)}`}</Badge>
{/if}
