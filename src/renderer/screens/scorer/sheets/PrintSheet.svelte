<script lang="ts">
  import FileSpreadsheet from '@lucide/svelte/icons/file-spreadsheet';
  import { api, orToast } from '../../../shell/api.svelte';
  import { href } from '../../../shell/router.svelte';
  import Button from '../../../ui/Button.svelte';
  import Page from '../../../ui/Page.svelte';
  import PrintButtons from '../../../ui/PrintButtons.svelte';
  import Scroller from '../../../ui/Scroller.svelte';
  import { toast } from '../../../ui/toasts.svelte';
  import OpenMatch from '../OpenMatch.svelte';
  import { formatDate } from '../../../ui/dates';
  import PaperSheet from './PaperSheet.svelte';

  const { id }: { id: string } = $props();

  async function saveCsv(): Promise<void> {
    if (await orToast(api.scorer.saveCsv({ id }))) toast('The score sheet is saved.');
  }
</script>

<OpenMatch {id}>
  {#snippet children({ view })}
    <div class="screen">
      <Page title="Score sheet" back={{ href: href('score', id), label: 'Back to the match' }}>
        {#snippet actions()}
          <Button icon={FileSpreadsheet} onclick={saveCsv}>Save as CSV</Button>
          <PrintButtons name="Farkle {formatDate(view.startedAt)}" />
        {/snippet}
        <Scroller label="The page"><PaperSheet {view} /></Scroller>
      </Page>
    </div>
  {/snippet}
</OpenMatch>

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
