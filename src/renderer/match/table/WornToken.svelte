<!-- @component A seat's badge, with the uses that it has left. -->
<script lang="ts">
  import type { MatchView, WornBadge } from '../../../shared/model/view';
  import BadgeToken from '../../ui/BadgeToken.svelte';
  import { badgeState } from './seatNotes';

  const { view, worn, size }: { view: MatchView; worn: WornBadge; size: string } = $props();
  const { badge, usesLeft, cancelledBy } = $derived(worn);
  const label = $derived(`${badge.name}, ${badge.tier}. ${badgeState(view, worn)}`);
</script>

<span
  class="worn"
  role="img"
  aria-label={label}
  title={label}
  data-uses={cancelledBy === null ? usesLeft : null}
  style:font-size={size}
>
  <BadgeToken {badge} size="1em" dimmed={usesLeft === 0} cancelled={cancelledBy !== null} />
</span>

<style>
  .worn {
    position: relative;
    display: inline-flex;
    flex: none;

    &[data-uses]::after {
      content: attr(data-uses);
      position: absolute;
      right: -0.3em;
      bottom: -0.15em;
      width: 1.35em;
      border-radius: 50%;
      background: var(--ink);
      box-shadow: 0 0 0 1px var(--brass);
      color: var(--ivory);
      font: 700 max(0.62rem, 0.3em) / 1.35 var(--font-body);
      text-align: center;
    }
  }
</style>
