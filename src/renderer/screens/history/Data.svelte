<script lang="ts">
  import FileBraces from '@lucide/svelte/icons/file-braces';
  import FileSpreadsheet from '@lucide/svelte/icons/file-spreadsheet';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import type { Problem } from '../../../shared/model/result';
  import { counted, formatPoints } from '../../../shared/text/words';
  import { api } from '../../shell/api.svelte';
  import { href } from '../../shell/routes';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Page from '../../ui/Page.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import Backups from './Backups.svelte';
  import JobProgress from '../../match/history/JobProgress.svelte';
  import { runJob } from '../../match/history/jobs.svelte';

  let refused = $state.raw<Problem>();
  let shown = true;
  $effect(() => (): void => void (shown = false));

  async function exportAs(format: 'json' | 'csv'): Promise<void> {
    const report = await runJob('export', () => api.history.export({ format }));
    if (report) toast(`Exported ${counted(report.exported, 'match', 'matches')}.`);
  }

  async function importFile(): Promise<void> {
    refused = undefined;
    const report = await runJob('import', async () => {
      const result = await api.history.import();
      if (result.ok || result.error.code === 'cancelled' || !shown) return result;
      // It names a line to mend, so it stays on the page.
      refused = result.error;
      return { ok: true, value: null };
    });
    if (!report) return;
    const skipped = report.skipped > 0 ? `, and skipped ${formatPoints(report.skipped)} already here` : '';
    toast(`Imported ${counted(report.imported, 'match', 'matches')}${skipped}.`);
  }
</script>

<Page title="Export and backups" width="narrow" back={{ href: href('history'), label: 'Back to the history' }}>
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
    subtitle="Each match is played through again under its rules. Those already here are skipped, and a bad file changes nothing."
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
    {#if refused}<Notice tone="bad">{refused.message}</Notice>{/if}
  </Panel>

  <Backups />
</Page>
