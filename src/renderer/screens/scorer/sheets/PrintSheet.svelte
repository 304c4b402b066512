<script lang="ts">
  import FileSpreadsheet from '@lucide/svelte/icons/file-spreadsheet';
  import { api, orToast } from '../../../shell/api.svelte';
  import { fromHistory } from '../../../shell/latest.svelte';
  import { href } from '../../../shell/router.svelte';
  import Button from '../../../ui/Button.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import Page from '../../../ui/Page.svelte';
  import PrintButtons from '../../../ui/PrintButtons.svelte';
  import Scroller from '../../../ui/Scroller.svelte';
  import { toast } from '../../../ui/toasts.svelte';
  import { formatDate } from '../../../ui/dates';
  import PaperSheet from './PaperSheet.svelte';

  const { id }: { id: string } = $props();

  const opened = fromHistory(() => api.sheets.open({ id }));
  const view = $derived(opened.value);
  const back = $derived(
    view?.match.kind === 'real'
      ? { href: href('score', id), label: 'Back to the match' }
      : { href: href('history'), label: 'Back to the history' },
  );

  $effect(() => api.match.onChanged((changed) => changed.id === id && opened.refresh()));

  async function saveCsv(): Promise<void> {
    if (await orToast(api.scorer.saveCsv({ id }))) toast('The score sheet is saved.');
  }
</script>

<div class="screen">
  <Page title="Score sheet" {back}>
    {#snippet actions()}
      {#if view}
        <Button icon={FileSpreadsheet} onclick={saveCsv}>Save as CSV</Button>
        <PrintButtons name="Farkle {formatDate(view.startedAt)}" />
      {/if}
    {/snippet}
    {#if view}
      <Scroller label="The page"><PaperSheet {view} /></Scroller>
    {:else if opened.problem}
      <EmptyState title="This match cannot be opened" text={opened.problem.message} />
    {/if}
  </Page>
</div>

<style>
  @media print {
    .screen :global {
      .page {
        display: block;
        padding: 0;
      }

      .page > header {
        display: none;
      }

      [role='group'] {
        overflow: visible;
      }
    }
  }
</style>
