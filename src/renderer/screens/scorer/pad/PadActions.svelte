<!-- @component The keys that end a throw or a turn. A barred one says why. -->
<script lang="ts">
  import type { ActionView } from '../../../../shared/model/view';
  import { formatPoints } from '../../../../shared/text/words';
  import type { ScorePad } from '../ScorePad.svelte';
  import Key from './Key.svelte';

  const { pad }: { pad: ScorePad } = $props();

  const NOT_YET = '';

  const bank = $derived.by((): ActionView => {
    if (pad.way !== 'total') return pad.keep?.bank ?? { label: 'Bank', barred: NOT_YET };
    const missing = (pad.view.match.turn?.minimum ?? 0) - pad.stake;
    if (pad.stake === 0) return { label: 'Bank', barred: NOT_YET };
    return {
      label: `Bank ${formatPoints(pad.stake)}`,
      barred: missing > 0 ? `${formatPoints(missing)} too few` : null,
    };
  });
</script>

{#snippet key(tone: 'red' | 'ivory' | 'brass', { label, barred }: ActionView, shortcut: string, act: () => unknown)}
  <Key {tone} aria-disabled={barred !== null} aria-keyshortcuts={shortcut} onclick={() => pad.do(act)}>
    <span>
      {label}{#if barred}<small>{barred}</small>{/if}
    </span>
    {#if !barred}<kbd aria-hidden="true">{shortcut}</kbd>{/if}
  </Key>
{/snippet}

<div class="actions">
  {#if !pad.picking}
    {@render key('red', { label: pad.view.hand?.farkle ?? '', barred: null }, 'F', () => pad.enter({ type: 'farkle' }))}
  {/if}
  {#if pad.picking || pad.way === 'kept'}
    {@render key('ivory', pad.keep?.roll ?? { label: 'Throw on', barred: NOT_YET }, 'Space', () => pad.act('roll'))}
  {/if}
  {#if pad.picking || pad.way !== 'thrown'}
    {@render key('brass', bank, 'Enter', () => pad.act('bank'))}
  {/if}
</div>

<style>
  .actions {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-3);
    min-height: clamp(2.9rem, 8cqh, 4.5rem);
    margin-top: 0.2rem;
    font-size: clamp(1.1rem, min(3cqh, 1.9cqw), 1.7rem);
  }

  small {
    display: block;
    font: 550 var(--text-xs) / 1.2 var(--font-body);
  }

  kbd {
    border-color: currentcolor;
    background: none;
    color: inherit;
    font-size: var(--text-xs);
  }

  @container room (width < 66rem) {
    kbd {
      display: none;
    }
  }
</style>
