<!-- @component The choices of a hint, best first. -->
<script lang="ts">
  import type { Hint, HintedChoice } from '../../../shared/model/hint';
  import Button from '../../ui/Button.svelte';
  import EstimateBadge from '../../ui/EstimateBadge.svelte';
  import { ESTIMATE_REASON, measureText, valueText } from './figures';
  import MoveMark from './MoveMark.svelte';

  interface Props {
    hint: Hint;
    /** Makes each choice a button. */
    onpick?: (choice: HintedChoice) => void;
    /** False where the reason is shown elsewhere. */
    withReason?: boolean;
    /** How many choices show until the rest are asked for. */
    shown?: number;
  }

  const { hint, onpick, withReason = true, shown = 4 }: Props = $props();

  let expandedFor = $state.raw<Hint>();
  const all = $derived(expandedFor === hint || hint.choices.length <= shown + 1);
  const choices = $derived(all ? hint.choices : hint.choices.slice(0, shown));
</script>

{#snippet cells(choice: HintedChoice)}
  <MoveMark {choice} size={choice.faces.length > 4 ? '0.95rem' : '1.15rem'} />
  <span class="action">{choice.action}</span>
  <span class="value">{valueText(hint.measure, choice.value)}</span>
{/snippet}

<div class="hint stack">
  {#if withReason}<p data-testid="hint">{hint.reason}</p>{/if}
  <div class="heads">
    {#if hint.exact}<span class="eyebrow">Move</span>{:else}<EstimateBadge reason={ESTIMATE_REASON} />{/if}
    <span class="eyebrow">{measureText(hint.measure)}</span>
  </div>
  <ol class="plain-list" aria-label="The choices, best first">
    {#each choices as choice, rank (rank)}
      <li>
        {#if onpick}
          <button type="button" class={['choice', { best: rank === 0 }]} onclick={() => onpick(choice)}>
            {@render cells(choice)}
          </button>
        {:else}
          <div class={['choice', { best: rank === 0 }]}>{@render cells(choice)}</div>
        {/if}
      </li>
    {/each}
  </ol>
  {#if hint.choices.length > shown + 1}
    <Button variant="ghost" size="small" onclick={() => (expandedFor = all ? undefined : hint)}>
      {all ? 'Show only the best' : `Show all ${hint.choices.length} choices`}
    </Button>
  {/if}
</div>

<style>
  .hint {
    --gap: var(--space-1);
  }

  .heads,
  .choice {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    padding-inline: var(--space-2);
  }

  .choice {
    width: 100%;
    min-height: 1.9rem;
    border: 0;
    border-radius: var(--radius-sm);
    background: none;
    color: inherit;
    font: inherit;
    font-size: var(--text-sm);
    text-align: left;
  }

  button.choice {
    cursor: pointer;

    &:not(.best):hover {
      background: var(--hover);
    }
  }

  .choice.best {
    background: var(--accent-soft);
    font-weight: 650;
  }

  .action {
    flex: 1;
    line-height: 1.15;
  }

  .value {
    font-variant-numeric: tabular-nums;
  }
</style>
