<script lang="ts">
  import type { Result } from '../../../../shared/model/result';
  import type { SheetPreview } from '../../../../shared/model/scorer';
  import { counted } from '../../../../shared/text/words';
  import ScoreSheet from '../../../match/table/ScoreSheet.svelte';
  import { nameOf } from '../../../match/table/standing';
  import Button from '../../../ui/Button.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Panel from '../../../ui/Panel.svelte';

  interface Props {
    result: Result<SheetPreview> | undefined;
    /** Whether it is of the sheet as that stands now. */
    current: boolean;
  }

  const { result, current }: Props = $props();
</script>

<Panel title="Preview">
  {#snippet actions()}
    <Button type="submit" variant="primary" disabled={!result?.ok || !current}>Add to the history</Button>
  {/snippet}
  {#if !result}
    <p class="muted">
      Open a CSV file, drop one here or paste the cells. You will see how the sheet reads before it is saved.
    </p>
  {:else if !result.ok}
    <Notice tone="bad">{result.error.message}</Notice>
  {:else}
    {const { match, headline, warnings } = $derived(result.value)}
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
