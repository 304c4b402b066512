<script lang="ts">
  import { ORDINARY_DIE, setSummary, type Die } from '../../../shared/model/dice';
  import type { HintedChoice } from '../../../shared/model/hint';
  import { formatChance } from '../../../shared/text/words';
  import Button from '../../ui/Button.svelte';
  import SolveOffer from '../../match/perfectPlay/SolveOffer.svelte';
  import EstimateBadge from '../../ui/EstimateBadge.svelte';
  import Notice from '../../ui/Notice.svelte';
  import MoveMark from '../../match/coach/MoveMark.svelte';
  import { dieKey } from '../../match/dice/looks';
  import type { AdvisorForm } from './AdvisorForm.svelte';

  interface Props {
    form: AdvisorForm;
    /** The choice that Enter plays. */
    rank: number;
    compact: boolean;
    onpick: (rank: number) => void;
  }

  const { form, rank, compact, onpick }: Props = $props();

  const { answer, position, dice, toThrow, complete } = $derived(form);
  const advice = $derived(answer?.ok ? answer.value : undefined);
  const moved = $derived(advice?.faces?.some((face, index) => face !== position.faces[index]));

  const withBadge = $derived(advice?.hint?.choices.find(({ badge }) => badge));

  /** Not while the match is being set up further down. */
  function reveal(row: HTMLElement): void {
    if (document.activeElement?.closest('.throw')) row.scrollIntoView({ block: 'nearest' });
  }

  const dieAt = (place: number): Die => dice[place] ?? ORDINARY_DIE;

  /** Only where it matters which of two equal faces is taken. */
  function whichDice({ dice: kept, then, decision }: HintedChoice): string {
    const look = (place: number): string => dieKey(dieAt(place));
    const faceOf = (place: number): unknown =>
      position.followed?.lying?.[position.hand.indexOf(place)] ?? advice?.faces?.at(toThrow.indexOf(place));
    const left = position.hand.filter((place) => !kept.includes(place));
    const matter = kept.filter((place) =>
      left.some((other) => faceOf(other) === faceOf(place) && look(other) !== look(place)),
    );
    if (then !== 'roll' || matter.length === 0) return '';
    return `${decision.type === 'keep' ? 'Set aside' : 'Change'}: ${setSummary(matter.map(dieAt))}`;
  }
</script>

<div class={['advice', 'stack', { compact }]} role="status" aria-label="Advice">
  {#if answer?.ok === false}
    <Notice tone={answer.error.code === 'over' ? 'info' : 'warn'}>
      {answer.error.message}
      {#snippet actions()}
        {#if answer.error.code === 'over'}<Button size="small" onclick={() => form.newMatch()}>
            Reset the scores
          </Button>{/if}
      {/snippet}
    </Notice>
  {:else if advice?.hint}
    <ol class="plain-list">
      {#each advice.hint.choices as choice, index (index)}
        <li>
          <button
            type="button"
            class={{ best: index === 0 }}
            aria-current={index === rank || undefined}
            onclick={() => onpick(index)}
            {@attach index === rank && reveal}
          >
            <MoveMark
              {choice}
              colours={choice.dice.map((place) => dice[place]?.colour)}
              size={choice.dice.length > 3 ? '1.1rem' : '1.35rem'}
            />
            <span class="grow">
              <span>{choice.action}</span>
              <span class="which muted small">{whichDice(choice)}</span>
            </span>
            <span class="digits">
              {formatChance(choice.value, 1)}<span class="sr-only">&nbsp;to win</span>
            </span>
          </button>
        </li>
      {/each}
    </ol>
    {#if withBadge && withBadge !== advice.hint.choices[0]}
      <p class="small muted">
        Save the badge: its best use now wins {formatChance(withBadge.value, 1)}. <kbd>U</kbd> picks it.
      </p>
    {/if}
    <p class="sr-only">{advice.hint.reason}</p>
  {:else if advice?.outcome}
    {const ended = $derived(advice.ended)}
    <Notice tone={!ended ? 'info' : ended.banked > 0 || ended.won ? 'good' : 'bad'}>
      {advice.outcome}
      {#snippet actions()}
        <Button size="small" onclick={() => onpick(0)}>{ended ? 'Next turn' : 'Throw again'}</Button>
      {/snippet}
    </Notice>
  {:else}
    <p class="muted">
      {complete ? 'Thinking…' : `Type the faces: 1 to 6${form.hasHead ? ', and D for a Head' : ''}.`}
    </p>
  {/if}
  {#if moved}<p class="muted small">
      Not every die can show the face typed for it, so it is read as {advice?.faces?.join(' ')}.
    </p>{/if}
  {#if advice && (!advice.hint || !advice.exact || !compact)}
    <p class="row small muted">
      Your chance of winning is {formatChance(advice.win, 1)}.
      {#if !advice.exact}<EstimateBadge reason="It turns exact once this match has been solved, if it can be." />{/if}
    </p>
    {#if advice.lineup && !compact}<SolveOffer of={advice.lineup} />{/if}
  {/if}
</div>

<style>
  .advice {
    --gap: var(--space-2);

    flex: none;
    min-height: 13.5rem;

    &.compact {
      min-height: 6rem;
    }
  }

  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    /* Half a row shows that there are more. */
    max-height: 11.6rem;
    overflow: hidden auto;

    .compact & {
      max-height: 7.4rem;
    }
  }

  li button {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    padding: 0.35rem var(--space-2);
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: none;
    font-size: var(--text-sm);
    line-height: 1.25;
    text-align: left;

    &:hover {
      background: var(--hover);
    }

    &[aria-current] {
      border-color: var(--accent);
      background: var(--accent-soft);
    }

    &.best {
      padding-block: var(--space-2);
      font-size: var(--text-md);
      font-weight: 650;
      scroll-margin-top: 4rem;
    }
  }

  .which {
    display: block;
    font-weight: 450;
  }
</style>
