<!-- @component The match that a sheet makes, or the question or the fault that stands in its way. -->
<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-help';
  import type { SheetReport } from '../../../../shared/model/sheet';
  import { counted } from '../../../../shared/text/words';
  import ScoreSheet from '../../../match/table/ScoreSheet.svelte';
  import { nameOf } from '../../../match/viewFacts';
  import Button from '../../../ui/Button.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import Select from '../../../ui/Select.svelte';
  import type { SheetDraft } from './SheetDraft.svelte';

  interface Props {
    draft: SheetDraft;
    report: SheetReport | undefined;
    /** Why there is no report. */
    refusal: string | undefined;
    /** Whether it is of the sheet as that stands now. */
    ready: boolean;
    onsave: () => Promise<void>;
  }

  const { draft, report, refusal, ready, onsave }: Props = $props();
  const games = $derived((report?.games ?? []).map((game, at) => ({ value: at + 1, label: `${at + 1}. ${game}` })));
  const problem = $derived(report?.problem);
  const game = $derived(problem?.code === 'which-game' ? 0 : (draft.choices.game ?? 0));

  function chooseGame(chosen: number): void {
    draft.choose({ game: chosen || undefined });
    draft.day = undefined;
  }
</script>

<Panel title="Preview">
  {#snippet actions()}
    <Button variant="primary" disabled={!ready} onclick={onsave}>Add to the history</Button>
  {/snippet}
  {#if games.length > 1 || problem?.code === 'which-game'}
    <Select
      label="This sheet has {counted(games.length, 'game')}"
      options={game ? games : [{ value: 0, label: 'Choose one' }, ...games]}
      value={game}
      onchange={chooseGame}
    />
  {/if}
  {#if problem?.code === 'which-layout'}
    <Notice icon={CircleHelp}>
      {problem.message}
      {#snippet actions()}
        <Button size="small" onclick={() => draft.choose({ layout: 'across' })}>Across</Button>
        <Button size="small" onclick={() => draft.choose({ layout: 'down' })}>Down</Button>
      {/snippet}
    </Notice>
  {:else if problem?.code === 'which-line'}
    <Notice icon={CircleHelp}>{problem.message} Say which by the letter or number beside it, below.</Notice>
  {:else if refusal || (problem && problem.code !== 'which-game')}
    <Notice tone="bad">{refusal ?? problem?.message}</Notice>
  {:else if report?.preview}
    {const { match, headline, warnings } = $derived(report.preview)}
    <div role="status">
      <p class="result figure">{match.turn ? `Unfinished: ${nameOf(match, match.turn.seat)} throws next` : headline}</p>
      <p class="muted small">{counted(match.seats.length, 'player')} · {counted(match.turns.length, 'turn')}</p>
    </div>
    {#if warnings.length > 0}
      <Notice tone="warn">
        <ul class="plain-list small">
          {#each warnings as warning, index (index)}<li>{warning}</li>{/each}
        </ul>
      </Notice>
    {/if}
    <div class="sheet"><ScoreSheet view={match} /></div>
  {:else if !report}
    <p class="muted">
      Open a CSV, .xlsx or .ods file, drop one here or paste the cells. You will see how the sheet reads before it is
      saved.
    </p>
  {/if}
</Panel>

<style>
  .result {
    font-size: var(--text-lg);
    overflow-wrap: anywhere;
  }

  li {
    overflow-wrap: anywhere;

    & + & {
      margin-top: var(--space-1);
    }
  }

  .sheet {
    display: flex;
    flex-direction: column;
    max-height: 20rem;
  }
</style>
