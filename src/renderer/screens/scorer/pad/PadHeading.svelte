<script lang="ts">
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { headline } from '../../../match/narration';
  import Badge from '../../../ui/Badge.svelte';
  import Button from '../../../ui/Button.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import type { ScorePad, Way } from '../ScorePad.svelte';
  import { stageWords } from '../words';

  const { pad }: { pad: ScorePad } = $props();
  const { match, undo, redo, reminders } = $derived(pad.view);

  const WAYS: { value: Way; label: string }[] = [
    { value: 'total', label: 'Total' },
    { value: 'thrown', label: 'All dice' },
    { value: 'kept', label: 'Kept dice' },
  ];
</script>

<header>
  <h1>{headline(match)}</h1>
  <p class={['stage', { closing: match.turn && match.stage !== 'open' }]}>{stageWords(match)}</p>
  {#if match.turn}
    <p class="needs row">
      <span data-testid="needs">{pad.view.headline}</span>
      {#each reminders as reminder (reminder)}<Badge tone="warn">{reminder}</Badge>{/each}
    </p>
    {#if match.stageReason}<p class="reason small">{match.stageReason}</p>{/if}
  {/if}
</header>
<div class="row">
  {#if match.turn}
    <Segmented
      label="Enter the turn by"
      hideLabel
      options={WAYS}
      value={pad.way}
      onchange={(way) => pad.do(() => pad.enterBy(way))}
    />
  {/if}
  <span class="back row" data-repeats>
    <Button
      icon={Undo2}
      aria-label="Undo {undo ?? ''}"
      title="Undo {undo ?? ''}"
      disabled={!undo}
      onclick={() => pad.do(() => pad.turnBack('undo'))}
    >
      Undo
    </Button>
    <IconButton
      variant="secondary"
      icon={Redo2}
      label="Redo {redo ?? ''}"
      disabled={!redo}
      onclick={() => pad.do(() => pad.turnBack('redo'))}
    />
  </span>
</div>

<style>
  .back {
    margin-left: auto;
  }

  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    column-gap: var(--space-3);
  }

  h1 {
    font-size: clamp(1.6rem, 4.6cqh, 2.6rem);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .stage {
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .closing {
    padding: 0.2rem 0.8rem;
    border-radius: 1rem;
    background: var(--brass);
    color: var(--on-brass);
    font-size: var(--text-md);
  }

  .reason {
    grid-column: 1 / -1;
  }

  .needs {
    grid-column: 1 / -1;
    row-gap: 0;
    color: var(--brass-light);
    font-size: clamp(1rem, 2.3cqh, 1.3rem);
    font-weight: 550;
    overflow-wrap: anywhere;
  }

  @container room (width < 32rem) and (orientation: portrait) {
    h1 {
      font-size: 1.25rem;
    }

    /* Only Undo's arrow fits beside the three ways. */
    .back :global(.button:not(.square)) {
      gap: 0;
      padding-inline: 0.6rem;
      font-size: 0;

      :global(svg) {
        font-size: 1rem;
      }
    }

    .back :global(.square) {
      display: none;
    }
  }
</style>
