<!-- @component The scores, the throw and the advice. The keys go round a whole turn without the mouse. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MAX_POINTS } from '../../../shared/model/profile';
  import { api } from '../../shell/api.svelte';
  import FacePicker from '../../ui/FacePicker.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import BestMoves from './BestMoves.svelte';
  import HandChoice from './HandChoice.svelte';
  import type { AdvisorForm } from './AdvisorForm.svelte';

  const { form, compact = false }: { form: AdvisorForm; compact?: boolean } = $props();

  /** Half-typed scores should not start solves. */
  const TYPING_MS = 300;

  let board: HTMLElement;
  let rank = $state(0);
  const { position, profile } = $derived(form);
  const penalty = $derived(profile?.turn.farklePenalty);
  const choices = $derived(
    form.answer?.ok ? Math.min(form.answer.value.hint?.choices.length ?? 0, compact ? 3 : 5) : 0,
  );

  $effect(() => {
    void form.key;
    rank = 0;
    const complete = untrack(() => position.faces.length === position.hand.length);
    const timer = setTimeout(() => form.ask(), complete ? 0 : TYPING_MS);
    return (): void => clearTimeout(timer);
  });
  $effect(() => void api.advisor.keepSheet(form.toKeep));
  // Without the faces, or each key would write the file.
  const toSave = $derived(JSON.stringify({ ...form.toKeep, position: { ...position, faces: [] } }));
  $effect(() => void api.settings.change({ advisor: JSON.parse(toSave) }));
  $effect(() => api.coach.onSolved(() => void form.ask()));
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
    const change = { ArrowDown: 1, ArrowUp: choices - 1 }[event.key];
    if (event.key === 'Escape') form.newTurn();
    else if (change !== undefined && choices > 0) rank = (rank + change) % choices;
    else return;
    event.preventDefault();
  }

  /** Wherever a click has left the focus, typing goes to the throw, unless it is in another field. */
  function catchTyping({ key, code, target, ctrlKey, metaKey }: KeyboardEvent): void {
    if (ctrlKey || metaKey || !(target instanceof Element) || target.closest('input.input, dialog')) return;
    // A list keeps its letters, which find an entry in it.
    const typing = target.closest('select') ? /^(Digit|Numpad)\d$/.test(code) : /^(\S|Backspace)$/.test(key);
    if (typing) focus('throw');
  }

  function onScoreKey(event: KeyboardEvent): void {
    if (event.key === 'Enter') focus('throw');
  }
</script>

<svelte:window onkeydown={catchTyping} />

<div class={['board', 'stack', { compact }]} bind:this={board}>
  <div class="scores" role="presentation" onkeydown={onScoreKey}>
    {#each ['Your score', 'Their score'] as label, side (side)}
      <div class={{ 'their-turn': side === 1 }}>
        <NumberField
          {label}
          min={penalty?.floor ?? 0}
          max={MAX_POINTS}
          step={50}
          value={position.scores[side] ?? 0}
          onchange={(score) => (position.scores[side] = score)}
          onfocus={(event) => event.currentTarget.select()}
        />
      </div>
    {/each}
    <NumberField
      label="Set aside"
      min={0}
      max={MAX_POINTS}
      step={50}
      value={position.stake}
      onchange={(stake) => (position.stake = stake)}
      onfocus={(event) => event.currentTarget.select()}
    />
    {#if penalty && penalty.after > 1}
      {#each ['Your Farkles', 'Their Farkles'] as label, side (side)}
        <NumberField
          {label}
          title="In a row"
          min={0}
          max={penalty.after - 1}
          value={position.farkles[side] ?? 0}
          onchange={(count) => (position.farkles[side] = count)}
        />
      {/each}
    {/if}
  </div>
  <HandChoice {form} {compact} />
  <div class="throw" role="presentation" onkeydown={onThrowKey}>
    <FacePicker
      label="The throw, in the order of your dice"
      hideLabel={compact}
      faces={position.faces}
      max={position.hand.length}
      head={profile?.devilsHead.enabled}
      size={compact ? '2.2rem' : '2.8rem'}
      colours={position.hand.map((place) => form.dice[place]?.colour)}
      onchange={(faces) => (position.faces = faces)}
      onenter={() => follow(rank)}
    />
  </div>
  <BestMoves {form} {rank} shown={choices} {compact} onpick={follow} />
  <p class="muted keys">
    <kbd>Enter</kbd> plays the move, <kbd>↑</kbd> <kbd>↓</kbd> pick another, <kbd>Esc</kbd> starts a new turn.
  </p>
</div>

<style>
  .board {
    --gap: var(--space-4);
  }

  .compact {
    --gap: var(--space-2);
  }

  .scores {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 9rem));
    gap: var(--space-2) var(--space-3);
  }

  .keys {
    font-size: var(--text-xs);
  }
</style>
