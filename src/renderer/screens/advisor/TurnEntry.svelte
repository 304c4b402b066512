<!-- @component The scores, the throw and the advice. The keys go round a whole turn without the mouse. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MAX_POINTS } from '../../../shared/model/profile';
  import DiceRow from '../../ui/DiceRow.svelte';
  import { labelFaces } from '../../ui/faceLabels';
  import FacePicker from '../../ui/FacePicker.svelte';
  import { shortcutName } from '../../ui/input/keys';
  import NumberField from '../../ui/NumberField.svelte';
  import Saying from '../../match/coach/Saying.svelte';
  import BestMoves from './BestMoves.svelte';
  import HandChoice from './HandChoice.svelte';
  import Scores from './Scores.svelte';
  import TurnStart from './TurnStart.svelte';
  import type { AdvisorForm } from './AdvisorForm.svelte';

  interface Props {
    form: AdvisorForm;
    compact?: boolean;
    /** What stands under the moves, beside the felt. */
    children?: Snippet;
  }

  const { form, compact = false, children }: Props = $props();

  let board: HTMLElement;
  let rank = $state(0);
  const { position, profile, toThrow } = $derived(form);
  /** The dice that stay as they are while a badge or a second chance changes the others. */
  const lying = $derived(position.hand.filter((place) => !toThrow.includes(place)));
  const slots = $derived(form.mayAddDie && toThrow.length > 0 ? [...toThrow, form.dice.length] : toThrow);
  const hint = $derived(form.answer?.ok ? form.answer.value.hint : null);
  const choices = $derived(hint?.choices ?? []);

  labelFaces(() => profile?.faces);
  $effect(() => form.keepCurrent());
  $effect(() => {
    void form.key;
    rank = 0;
  });
  $effect(() => focus('throw'));

  function focus(part: 'throw' | 'their-turn'): void {
    const input = board.querySelector<HTMLInputElement>(`.${part} input`);
    input?.focus();
    if (part === 'their-turn') input?.select();
  }

  async function follow(picked: number): Promise<void> {
    const next = await form.follow(picked);
    if (next) focus(next);
  }

  function onThrowKey(event: KeyboardEvent): void {
    const change = { ArrowDown: 1, ArrowUp: choices.length - 1 }[event.key];
    if (event.key === 'Escape') form.newTurn();
    else if (change !== undefined && choices.length > 0) rank = (rank + change) % choices.length;
    else if (shortcutName(event) === 'u') pickBadge();
    else return;
    event.preventDefault();
  }

  /** The best use of the badge, and then each of the others. */
  function pickBadge(): void {
    const uses = [...choices.keys()].filter((other) => choices[other]?.badge);
    rank = uses.find((other) => other > rank) ?? uses[0] ?? rank;
  }

  /** Wherever a click has left the focus, typing goes to the throw, unless it is in another field. */
  function catchTyping({ key, code, target, ctrlKey, metaKey }: KeyboardEvent): void {
    if (ctrlKey || metaKey || !(target instanceof Element) || target.closest('input.input, dialog')) return;
    // A list keeps its letters, which find an entry in it.
    const typing = target.closest('select') ? /^(Digit|Numpad)\d$/.test(code) : /^(\S|Backspace)$/.test(key);
    if (typing) focus('throw');
  }

  /** Where the dice of the move that is picked stand among these. */
  function pickedAmong(places: readonly number[]): number[] | undefined {
    return hint?.choices[rank]?.dice.map((place) => places.indexOf(place));
  }

  function coloursOf(places: readonly number[]): (string | undefined)[] {
    return places.map((place) => form.dice[place]?.colour);
  }

  /** Enter goes through all that the other player's turn changes, and on to the throw. */
  function onScoreKey({ key, target }: KeyboardEvent): void {
    if (key !== 'Enter') return;
    const changed = [...board.querySelectorAll<HTMLInputElement>('.their-turn input')];
    const index = changed.findIndex((input) => input === target);
    if (index < 0 || index === changed.length - 1) focus('throw');
    else changed[index + 1]?.focus();
  }
</script>

<svelte:window onkeydown={catchTyping} />

<div class={compact ? 'compact' : 'table wood'} bind:this={board}>
  <div class="race" role="presentation" onkeydown={onScoreKey}><Scores {form} {compact} /></div>
  <div class={['turn', { 'felt inlaid': !compact }]}>
    <div class="carried" role="presentation" onkeydown={onScoreKey}><TurnStart {form} /></div>
    <div class="held">
      <div class="stake" role="presentation" onkeydown={onScoreKey}>
        <NumberField
          label="Set aside"
          min={0}
          max={MAX_POINTS}
          step={50}
          value={position.stake}
          onchange={(stake) => form.setStake(stake)}
          onfocus={(event) => event.currentTarget.select()}
        />
      </div>
      <div class="grow"><HandChoice {form} {compact} /></div>
    </div>
    <div
      class="throw"
      role="presentation"
      style:--dice={form.dice.length + (form.fields?.extraDie ? 1 : 0)}
      onkeydown={onThrowKey}
    >
      {#if lying.length > 0}
        <div class="lying">
          <span class="small">Still on the table</span>
          <DiceRow
            faces={position.followed?.lying?.filter((face) => face !== null) ?? []}
            size={compact ? '1.6rem' : 'calc(0.55 * var(--die))'}
            colours={coloursOf(lying)}
            selected={pickedAmong(lying)}
          />
        </div>
      {/if}
      <FacePicker
        label="The throw, in the order of your dice{slots.length > toThrow.length ? ', and last any extra die' : ''}"
        hideLabel={compact}
        faces={position.faces}
        max={slots.length}
        head={form.hasHead}
        size={compact ? `${Math.min(2.2, 13 / slots.length)}rem` : 'var(--die)'}
        colours={coloursOf(slots)}
        selected={pickedAmong(slots)}
        onchange={(faces) => (position.faces = faces)}
        onenter={() => follow(rank)}
      />
    </div>
    {#if !compact}
      <div class="reason themed">
        {#if hint}<Saying><p>{hint.reason}</p></Saying>{/if}
      </div>
      {@render keys()}
    {/if}
  </div>
  <div class="beside themed stack">
    {#if !compact}<h2>Best moves</h2>{/if}
    <BestMoves {form} {rank} {compact} onpick={follow} />
    {#if compact}{@render keys()}{/if}
    {@render children?.()}
  </div>
</div>

{#snippet keys()}
  <p class="muted keys">
    <kbd>Enter</kbd> plays the move, <kbd>↑</kbd> <kbd>↓</kbd> pick another, <kbd>Esc</kbd> starts a new turn.
  </p>
{/snippet}

<style>
  .compact {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
    gap: var(--space-2) var(--space-3);

    .turn,
    .held {
      display: contents;
    }

    .grow,
    .throw,
    .beside {
      grid-column: span 2;
    }
  }

  .turn {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
  }

  .held {
    display: flex;
    align-items: end;
    gap: var(--space-3);
  }

  .carried {
    display: contents;
  }

  .lying {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-2) var(--space-3);
    margin-bottom: var(--space-2);
  }

  .stake {
    flex: 0 0 6rem;
  }

  .keys {
    font-size: var(--text-xs);
  }

  .beside {
    --gap: var(--space-2);
  }

  .table {
    display: grid;
    flex: 1;
    grid-template: 'race side' auto 'turn side' 1fr / minmax(0, 1fr) clamp(18rem, 30%, 27rem);
    gap: 0.8rem;
    padding: 0.8rem;
    border-radius: var(--radius-lg);
    box-shadow: var(--shadow);

    .turn {
      grid-area: turn;
      padding: 0.9rem 1.1rem;
      container-type: inline-size;
    }

    .throw {
      --die: clamp(1.7rem, min(76cqw / (var(--dice) + 1), 11vh - 1.2rem), 8rem);

      display: grid;
      flex: 1;
      place-content: center;

      :global(.entered) {
        align-self: center;
        gap: calc(var(--die) / 5.5);
        margin-bottom: var(--space-3);
        padding: calc(var(--die) / 6);
      }

      :global(.input) {
        border-radius: var(--radius-lg);
        background: rgb(0 0 0 / 18%);
      }

      /* The faces to tap are smaller than the throw, so that the two are not taken for each other. */
      :global([data-repeats]) {
        --die: clamp(1.7rem, 4.5cqw, 3rem);

        justify-content: center;
      }
    }

    .reason {
      display: grid;
      align-items: end;
      min-height: 3.6rem;
    }

    .keys {
      text-align: center;
    }

    .beside {
      position: relative;
      grid-area: side;
      padding: var(--space-3);
      overflow: hidden auto;
      border-radius: var(--radius-lg);
      background: var(--surface);
      color: var(--text);
      contain: size;
    }

    @media (width < 800px) {
      grid-template: 'race' auto 'turn' auto 'side' auto / minmax(0, 1fr);

      .beside {
        contain: none;
      }
    }
  }
</style>
