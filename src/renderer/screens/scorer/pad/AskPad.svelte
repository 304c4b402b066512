<!-- @component The answers to a question about a turn that was entered by its total. -->
<script lang="ts">
  import type { Question } from '../../../../shared/model/scorer';
  import Die from '../../../ui/Die.svelte';
  import type { ScorePad } from '../ScorePad.svelte';
  import Key from './Key.svelte';

  const { pad, question }: { pad: ScorePad; question: Question } = $props();
</script>

<div class="ask">
  <div
    class="answers"
    role="group"
    aria-label={question.title}
    style:--across={Math.min(question.answers.length, question.answers.length > 6 ? 5 : 3)}
  >
    {#each question.answers as { value, label } (value)}
      <Key
        tone={!pad.sum.empty && pad.sum.points === value ? 'brass' : 'dark'}
        onclick={() => pad.do(() => pad.answer(value))}
      >
        <span class="answer">
          <span class="dice">
            {#each { length: value }, die (die)}<Die face={null} size="0.62em" flat decorative />{/each}
          </span>
          {label}
        </span>
      </Key>
    {/each}
  </div>
  <p class="small">Tap one, or type the number of dice and press Enter.</p>
</div>

<style>
  .ask {
    display: grid;
    grid-template-rows: minmax(0, auto) auto;
    align-content: center;
    gap: var(--space-3);
    height: 100%;
    text-align: center;
  }

  .answers {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 14rem));
    grid-auto-rows: minmax(0, 7rem);
    justify-content: center;
    gap: var(--space-3);
    font-size: clamp(1.1rem, 3.4cqw, 1.8rem);
  }

  .answer {
    display: grid;
    gap: 0.3em;
  }

  .dice {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.12em;
  }
</style>
