<!-- @component One line on the picked dice: their worth and combinations, or why a button is barred. -->
<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import { formatPoints } from '../../../shared/text/words';
  import Badge from '../../ui/Badge.svelte';
  import { describeBadgeIn, describeKeep } from '../narration';
  import { isComputersTurn, keptFromThrow } from '../viewFacts';
  import { promptAt } from './prompts';
  import type { TablePlay } from './TablePlay.svelte';

  const { table, suspense, id }: { table: TablePlay; suspense: boolean; id: string } = $props();

  const { view, keep } = $derived(table);
  const computersKeep = $derived(isComputersTurn(view) && view.turn?.throw ? keptFromThrow(view.turn) : undefined);
  const shown = $derived(keep ?? computersKeep);
  const reason = $derived((suspense && !table.readied) || computersKeep ? null : promptAt(table));
</script>

<div class="line" {id} role="status" aria-live={isComputersTurn(view) ? 'off' : 'polite'} data-testid="selection">
  {#if shown}<strong class="figure">+{formatPoints(shown.points)}</strong>{/if}
  <div class="words">
    {#if shown}<p>{[describeKeep(shown), describeBadgeIn(view, shown)].filter(Boolean).join(', ')}</p>{/if}
    {#key table.refusals}
      {#if reason}<p class={{ barred: shown || table.aiming || table.rescuing, refused: table.refusals > 0 }}>
          {reason}
        </p>{/if}
    {/key}
  </div>
  {#if keep?.hotDice && !keep.roll.barred}<Badge tone="warn" icon={Flame}>
      {keep.bonus ? 'Bonus throw' : 'Hot dice'}
    </Badge>{/if}
</div>

<style>
  .line {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.6rem;
    min-width: 0;
    min-height: 2.6rem;
    padding-left: 0.2rem;
    white-space: normal;
  }

  strong {
    color: var(--brass-light);
    font-size: 1.6rem;
    line-height: 1;
  }

  .words {
    min-width: 0;
    font-size: 0.95rem;
    line-height: 1.25;
  }

  .barred {
    color: #ffe6a8;
    font-weight: 650;
  }

  .refused {
    animation: shake 300ms;
  }

  @keyframes shake {
    25%,
    75% {
      translate: 0.3rem 0;
    }

    50% {
      translate: -0.2rem 0;
    }
  }
</style>
