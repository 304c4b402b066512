<!-- @component Plays the lesson's script on the real table. No move leaves the window, so nothing is saved. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { untrack } from 'svelte';
  import type { LessonStep } from '../../../shared/model/lesson';
  import type { Move } from '../../../shared/model/view';
  import Saying from '../../match/coach/Saying.svelte';
  import { startQuickMatch } from '../../match/setup/quickMatch';
  import { goToMatch } from '../../shell/matches';
  import { href } from '../../shell/routes';
  import { pauseMs, tumbleMs } from '../../match/pace';
  import Controls from '../../match/play/Controls.svelte';
  import Result from '../../match/play/Result.svelte';
  import TableKeys from '../../match/play/TableKeys.svelte';
  import SidePanel from '../../match/table/SidePanel.svelte';
  import { throwKey } from '../../match/viewFacts';
  import TableScene from '../../match/table/TableScene.svelte';
  import Button from '../../ui/Button.svelte';
  import ProgressBar from '../../ui/ProgressBar.svelte';
  import { LessonPlay } from './LessonPlay';

  const { first, steps, onrestart }: { first: LessonStep; steps: LessonStep[]; onrestart: () => void } = $props();

  let step = $state.raw(untrack(() => first));
  /** The words follow the dice, so that they do not give a throw away. */
  let told = $state.raw(untrack(() => first));
  let strayed = $state(false);

  const table = untrack(() => new LessonPlay(first, tryMove, goOn));

  function goOn(): void {
    step = steps[steps.indexOf(step) + 1] ?? step;
    strayed = false;
    table.show(step.view);
  }

  const gist = (move: Move): string => (move.type === 'keep' ? `${move.then} ${move.dice.toSorted()}` : move.type);

  function tryMove(move: Move): boolean {
    if (step.task && gist(move) === gist(step.task.move)) goOn();
    else strayed = true;
    return false;
  }

  $effect(() => {
    const now = step;
    const rolling = untrack(() => throwKey(told.view) !== throwKey(now.view));
    const timer = setTimeout(() => (told = now), rolling ? tumbleMs(now.view) : 0);
    return (): void => clearTimeout(timer);
  });

  $effect(() => {
    if (told === step && step.task?.move.type === 'keep') table.suggested = step.task.move.dice;
  });

  /** New words hold the opponent back until they have been read. */
  const waitsForReader = $derived(!step.task && step.view.turn && steps[steps.indexOf(step) - 1]?.text !== step.text);

  $effect(() => {
    if (step.task || !step.view.turn || waitsForReader) return;
    const timer = setTimeout(goOn, pauseMs(step.view));
    return (): void => clearTimeout(timer);
  });
</script>

<TableKeys {table} />

<TableScene
  view={table.view}
  selection={table.selection}
  suggested={table.suggested}
  onpick={table.choosing ? (die) => table.toggle(die) : undefined}
>
  {#snippet caption()}
    <Saying size="2.8rem">
      <div aria-live="polite" aria-atomic="true" data-testid="lesson">
        <p class="small"><span class="topic figure">{told.topic}.</span> {told.text}</p>
        {#if told.task}
          <p class={['task', { strayed }]}>
            {strayed ? 'Not this time. ' : ''}{told.task.text}
          </p>
        {/if}
      </div>
    </Saying>
  {/snippet}
  {#snippet overlay()}
    {#if !table.view.turn}
      <Result view={table.view}>
        <Button variant="primary" icon={Dices} onclick={() => goToMatch(startQuickMatch)}>Play a match</Button>
        <Button onclick={onrestart}>Start the lesson again</Button>
      </Result>
    {/if}
  {/snippet}
  {#snippet controls()}
    {#if waitsForReader}
      <Button variant="primary" size="large" aria-keyshortcuts="Space" onclick={goOn}>Carry on</Button>
    {:else if table.view.turn}
      <Controls {table} />
    {/if}
  {/snippet}
  {#snippet side(landed)}
    <div class="stack lesson">
      <div class="row">
        <h2 class="grow">First lesson</h2>
        <Button variant="ghost" size="small" href={href('')}>Leave</Button>
      </div>
      <ProgressBar label="The lesson" value={steps.indexOf(step) / (steps.length - 1)} />
    </div>
    <SidePanel view={landed} />
  {/snippet}
</TableScene>

<style>
  .lesson {
    --gap: var(--space-2);

    padding-inline: var(--space-1);
  }

  .topic {
    font-size: var(--text-md);
  }

  .task {
    color: var(--accent);
    font-weight: 650;
  }

  .strayed {
    color: var(--bad);
  }
</style>
