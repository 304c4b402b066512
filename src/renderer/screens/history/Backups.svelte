<script lang="ts">
  import DatabaseBackup from '@lucide/svelte/icons/database-backup';
  import type { Backup } from '../../../shared/model/history';
  import { formatPoints } from '../../../shared/text/words';
  import { api } from '../../shell/api.svelte';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { confirm } from '../../ui/questions.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import { fromHistory } from '../../shell/latest.svelte';
  import { formatMoment } from '../../ui/dates';
  import { jobs, runJob } from '../../match/history/jobs.svelte';
  import { restore } from '../../match/history/restoring';

  const REASONS: Record<Backup['reason'], string> = {
    daily: 'Daily',
    manual: 'Made by you',
    upgrade: 'Before an upgrade',
    restore: 'Before a restore',
  };

  const backups = fromHistory(() => api.history.backups());

  function sizeOf(bytes: number): string {
    return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${formatPoints(Math.round(bytes / 1e5) / 10)} MB`;
  }

  async function backUp(): Promise<void> {
    const made = await runJob('backup', async () => {
      const result = await api.history.backUp();
      return result.ok ? { ok: true, value: true } : result;
    });
    if (made) toast('The history was backed up.');
    backups.refresh();
  }

  async function askToRestore(backup: Backup): Promise<void> {
    const agreed = await confirm({
      title: 'Restore this backup?',
      message: `The history goes back to how it was on ${formatMoment(backup.madeAt)}. A copy of it as it is now is kept.`,
      action: 'Restore',
    });
    if (agreed) await restore(backup);
  }
</script>

<Panel title="Backups" subtitle="One is made each day that you play, and the last seven are kept.">
  {#snippet actions()}
    <Button icon={DatabaseBackup} aria-disabled={'backup' in jobs} onclick={backUp}>
      {'backup' in jobs ? 'Backing up…' : 'Back up now'}
    </Button>
  {/snippet}
  {#if 'restore' in jobs}<p role="status">Restoring…</p>{/if}
  {#if backups.problem}
    <Notice tone="bad">{backups.problem.message}</Notice>
  {:else if backups.value?.length === 0}
    <p class="muted">There is no backup yet.</p>
  {:else if backups.value}
    <table class="table">
      <thead>
        <tr><th>Made</th><th>Why</th><th class="number">Size</th><th><span class="sr-only">Restore</span></th></tr>
      </thead>
      <tbody>
        {#each backups.value as backup (backup.name)}
          <tr>
            <th scope="row">{formatMoment(backup.madeAt)}</th>
            <td>{REASONS[backup.reason]}</td>
            <td class="number">{sizeOf(backup.bytes)}</td>
            <td class="number"><Button size="small" onclick={() => askToRestore(backup)}>Restore…</Button></td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</Panel>
