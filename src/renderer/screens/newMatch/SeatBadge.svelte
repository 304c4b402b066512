<script lang="ts">
  import type { Tier } from '../../../shared/model/badge';
  import { badgeAssumptions, badgeEffect, badgeUses } from '../../../shared/text/badgeWords';
  import { listed } from '../../../shared/text/words';
  import { badgeBox } from '../../match/dice/badgeBox.svelte';
  import type { PlannedSeat } from '../../match/setup/seats';
  import { href } from '../../shell/routes';
  import BadgeToken from '../../ui/BadgeToken.svelte';
  import Select from '../../ui/Select.svelte';

  /** `seat` is changed in place. `who` names it for screen readers. `tier` is the table's, if one was picked. */
  const { seat, who, tier }: { seat: PlannedSeat; who: string; tier?: Tier | null } = $props();

  const { badge } = $derived(seat);
  const chosen = $derived(badge ? (badge.id ?? badge.name) : '');
  const options = $derived.by(() => {
    const offered = badgeBox.options(tier);
    return badge && !offered.some(({ value }) => value === chosen)
      ? [...offered, { value: chosen, label: badge.name }]
      : offered;
  });
  const assumed = $derived(badge ? badgeAssumptions(badge) : []);

  function choose(id: string): void {
    if (id !== chosen) seat.badge = badgeBox.byId(id);
  }
</script>

<div class="row">
  <div class="choice">
    <Select label="Badge of {who}" hideLabel {options} value={chosen} error={badgeBox.problem} onchange={choose} />
  </div>
  {#if badge}<BadgeToken {badge} size="2.3rem" />{/if}
</div>
{#if badge}
  <p class="muted small">
    {badgeEffect(badge)}
    {badgeUses(badge)}.
    {#if assumed.length > 0}<a href={href('dice', 'badges')}>Assumed</a>: {listed(assumed)}.{/if}
  </p>
{/if}

<style>
  .choice {
    flex: 1 1 12rem;
    max-width: 22rem;
    min-width: 0;
  }

  p {
    margin-top: calc(-1 * var(--space-2));
  }
</style>
