<script lang="ts">
  import type { SheetPreview } from '../../../../shared/model/scorer';
  import { counted } from '../../../../shared/text/words';
  import ScoreSheet from '../../../match/table/ScoreSheet.svelte';
  import { nameOf } from '../../../match/viewFacts';
  import Button from '../../../ui/Button.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Panel from '../../../ui/Panel.svelte';

  interface Props {
    preview: SheetPreview | undefined;
    problem: string | undefined;
    /** Whether it is of the sheet as that stands now. */
    ready: boolean;
  }

  const { preview, problem, ready }: Props = $props();
</script>

<Panel title="Preview">
  {#snippet actions()}
    <Button type="submit" variant="primary" disabled={!ready}>Add to the history</Button>
  {/snippet}
  {#if problem}
    <Notice tone="bad">{problem}</Notice>
  {:else if !preview}
    <p class="muted">
      Open a CSV file, drop one here or paste the cells. You will see how the sheet reads before it is saved.
    </p>
  {:else}
    {const { match, headline, warnings } = $derived(preview)}
    <div role="status">
      <p class="result figure">{match.turn ? `Unfinished: ${nameOf(match, match.turn.seat)} throws next` : headline}</p>
      <p class="muted small">{counted(match.seats.length, 'player')} · {counted(match.turns.length, 'turn')}</p>
    </div>
    {#each warnings as warning, index (index)}<Notice tone="warn">{warning}</Notice>{/each}
    <div class="sheet"><ScoreSheet view={match} /></div>
  {/if}
</Panel>

<style>
  .result {
    font-size: var(--text-lg);
    overflow-wrap: anywhere;
  }

  .sheet {
    display: flex;
    flex-direction: column;
    max-height: 26rem;
  }
</style>
