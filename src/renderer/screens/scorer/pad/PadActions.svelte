<!-- @component The keys that end a throw or a turn. A barred one says why. -->
<script lang="ts">
  import type { ActionView } from '../../../../shared/model/view';
  import { formatPoints } from '../../../../shared/text/words';
  import WornToken from '../../../match/table/WornToken.svelte';
  import type { ScorePad } from '../ScorePad.svelte';
  import Key from './Key.svelte';

  const { pad }: { pad: ScorePad } = $props();
  const { match, hand } = $derived(pad.view);
  const worn = $derived(match.seats[match.turn?.seat ?? 0]?.badge);

  const NOT_YET = '';
  const open = (label: string): ActionView => ({ label, barred: null });

  const bank = $derived.by((): ActionView => {
    if (pad.way !== 'total') return pad.keep?.bank ?? { label: 'Bank', barred: NOT_YET };
    if (!hand || pad.stake === 0 || (pad.sum.empty && hand.kept.length === 0))
      return { label: 'Bank', barred: NOT_YET };
    const [missing, over] = [hand.least - pad.stake, pad.stake - (hand.exactly ?? Infinity)];
    if (over > 0) return { ...open(`End the turn ${formatPoints(over)} over`), loses: true };
    return {
      label: `Bank ${formatPoints(pad.stake)}`,
      barred: missing > 0 ? `${formatPoints(missing)} too few` : null,
    };
  });
  const roll = $derived(
    pad.change
      ? open(pad.change.label)
      : (pad.keep?.roll ?? { label: pad.aiming ? 'Change it' : 'Throw on', barred: NOT_YET }),
  );
</script>

{#snippet key(
  tone: 'red' | 'ivory' | 'brass' | 'dark',
  { label, barred }: ActionView,
  shortcut: string,
  act: () => unknown,
)}
  <Key {tone} aria-disabled={barred !== null} aria-keyshortcuts={shortcut} onclick={() => pad.do(act)}>
    <span>
      {label}{#if barred}<small>{barred}</small>{/if}
    </span>
    {#if !barred}<kbd aria-hidden="true">{shortcut}</kbd>{/if}
  </Key>
{/snippet}

{#snippet means(which: 'badge' | 'chance', label: string, shortcut: string)}
  {const readied = $derived(pad.readied === which)}
  <Key
    tone={readied ? 'brass' : 'dark'}
    aria-label={label}
    aria-pressed={pad.canSpend ? undefined : readied}
    aria-keyshortcuts={shortcut}
    onclick={() => pad.do(() => pad.use(which))}
  >
    {#if which === 'badge' && worn}<WornToken view={match} {worn} size="1.6em" />{/if}
    <span class="lesser">{label}</span>
    <kbd aria-hidden="true">{shortcut}</kbd>
  </Key>
{/snippet}

<div class="actions">
  {#if pad.asking}
    {const { question } = $derived(pad.asking)}
    {@render key('dark', open('Cancel'), 'Esc', () => pad.clear())}
    {@render key('ivory', open(question.otherwise), 'N', () => pad.answer(null))}
    {#if question.answers.length === 0}
      {const lost = $derived({ label: `Lost ${formatPoints(pad.stake)}`, barred: pad.sum.empty ? NOT_YET : null })}
      {@render key('brass', lost, 'Enter', () => pad.act('bank'))}
    {/if}
  {:else}
    {#if match.turn?.pass && pad.picking}
      {@render key('red', match.turn.pass, 'F', () => pad.farkle())}
    {:else if !pad.picking}
      {@render key('red', open(hand?.farkle ?? ''), 'F', () => pad.farkle())}
    {/if}
    {#if match.turn?.offer}{@render key('ivory', open(match.turn.offer.label), 'Y', () => pad.take())}{/if}
    {#if pad.canReady('chance')}{@render means('chance', 'Second chance', 'G')}{/if}
    {#if pad.canSpend || pad.canReady('badge')}
      {@render means('badge', 'Use the badge', 'U')}
    {/if}
    {#if pad.aiming || (pad.picking ? !match.turn?.pass : pad.way === 'kept')}
      {@render key('ivory', roll, 'Space', () => pad.act('roll'))}
    {/if}
    {#if pad.picking ? !match.turn?.pass : pad.way !== 'thrown'}
      {@render key(bank.loses ? 'red' : 'brass', bank, 'Enter', () => pad.act('bank'))}
    {/if}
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

  .actions:has(> :global(:nth-child(4))) {
    gap: var(--space-2);
    font-size: clamp(0.9rem, min(2.4cqh, 1.4cqw), 1.35rem);
  }

  .lesser {
    font-size: 0.85em;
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
