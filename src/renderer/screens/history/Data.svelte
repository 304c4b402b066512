<script lang="ts">
  import FileBraces from '@lucide/svelte/icons/file-braces';
  import FileSpreadsheet from '@lucide/svelte/icons/file-spreadsheet';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { countedMatches, importWords, leftOutWords, refusalWords } from '../../../shared/text/history';
  import { api } from '../../shell/api.svelte';
  import { href } from '../../shell/routes';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Page from '../../ui/Page.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import Backups from './Backups.svelte';
  import DamagedMatches from './DamagedMatches.svelte';
  import JobProgress from '../../match/history/JobProgress.svelte';
  import { runJob } from '../../match/history/jobs.svelte';

  /** It names lines to mend, so it stays on the page. */
  let refused = $state.raw<string[]>([]);
  let shown = true;
  $effect(() => (): void => void (shown = false));

  async function exportAs(format: 'json' | 'csv'): Promise<void> {
    const report = await runJob('export', () => api.history.export({ format }));
    if (report) toast([`Exported ${countedMatches(report.exported)}.`, ...leftOutWords(report)].join('\n'));
  }

  async function importFile(): Promise<void> {
    refused = [];
    const report = await runJob('import', async () => {
      const result = await api.history.import();
      if (result.ok || result.error.code === 'cancelled' || !shown) return result;
      refused = [result.error.message];
      return { ok: true, value: null };
    });
    if (!report) return;
    refused = refusalWords(report);
    // Once the user has left the page, only the message can tell them.
    toast([...importWords(report), ...(shown ? [] : refused.slice(0, 2))].join('\n'));
  }
</script>

<Page title="Export and backups" width="narrow" back={{ href: href('history'), label: 'Back to the history' }}>
  <DamagedMatches />

  <Panel
    title="Export"
    subtitle="JSON holds every match in full, and can be imported again. CSV has a row for each turn."
  >
    <div class="row">
      <Button icon={FileBraces} onclick={() => exportAs('json')}>Export everything as JSON…</Button>
      <Button icon={FileSpreadsheet} onclick={() => exportAs('csv')}>Export turns as CSV…</Button>
    </div>
    <JobProgress job="export" label="Exporting" />
  </Panel>

  <Panel
    title="Import"
    subtitle="Each match is played through again under its rules. One that is already here gains any later moves, and is never overwritten."
  >
    <div class="row">
      <Button icon={FolderOpen} onclick={importFile}>Import a JSON export…</Button><Button
        icon={FileSpreadsheet}
        href={href('import-sheet')}
      >
        Bring in a score sheet
      </Button>
    </div>
    <JobProgress job="import" label="Importing" />
    {#if refused.length > 0}
      <Notice tone="bad">
        {refused[0]}
        {#if refused.length > 1}
          <ul>
            {#each refused.slice(1) as cause, index (index)}<li>{cause}</li>{/each}
          </ul>
        {/if}
      </Notice>
    {/if}
  </Panel>

  <Backups />
</Page>

<style>
  ul {
    margin: var(--space-1) 0 0;
    padding-left: 1.1rem;
    overflow-wrap: anywhere;
  }
</style>
