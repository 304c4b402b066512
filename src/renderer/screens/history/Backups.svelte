<script lang="ts">
  import DatabaseBackup from '@lucide/svelte/icons/database-backup';
  import Trash from '@lucide/svelte/icons/trash';
  import type { Backup, ListedBackup } from '../../../shared/model/history';
  import { countedMatches } from '../../../shared/text/history';
  import { formatPoints, listed } from '../../../shared/text/words';
  import { api, succeeded } from '../../shell/api.svelte';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { confirm } from '../../ui/questions.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import { fromHistory } from '../../shell/latest.svelte';
  import { formatMoment } from '../../ui/dates';
  import { contentsWords } from '../../match/history/backupWords';
  import { jobs, runJob } from '../../match/history/jobs.svelte';
  import { restore } from '../../match/history/restoring';

  const REASONS: Record<Backup['reason'], string> = {
    daily: 'Daily',
    manual: 'Made by you',
    upgrade: 'Before an upgrade',
    restore: 'Before a restore',
    merge: 'Before a merge',
    import: 'Before an import',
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

  async function askToRestore(backup: ListedBackup): Promise<void> {
    const agreed = await confirm({
      title: 'Restore this backup?',
      message: `The history goes back to how it was on ${formatMoment(backup.madeAt)}, with ${contentsWords(backup)}. A copy of it as it is now is kept.`,
      action: 'Restore',
    });
    if (agreed) await restore(backup);
  }

  function lossWords(only: number | null): string {
    if (only === null) return 'It cannot be read, so there is no telling what it holds.';
    if (only === 0) return 'Every match in it is also in the history or in another backup.';
    return `It holds the only copy of ${countedMatches(only)}, which would be gone for good.`;
  }

  async function askToDelete({ name, madeAt }: Backup): Promise<void> {
    const only = await runJob('compare', () => api.history.onlyIn({ name }));
    if (only === undefined) return;
    const title = `Delete the backup of ${formatMoment(madeAt)}?`;
    if (!(await confirm({ title, message: lossWords(only), action: 'Delete' }))) return;
    if (await succeeded(api.history.removeBackup({ name }))) toast('The backup was deleted.');
  }
</script>

<Panel
  title="Backups"
  subtitle="One is made each day that you play, and the last seven are kept. Your own stay until you delete them, and so does any with the only copy of a match."
>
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
        <tr><th>Made</th><th>Holds</th><th><span class="sr-only">Actions</span></th></tr>
      </thead>
      <tbody>
        {#each backups.value as backup (backup.name)}
          {const { madeAt, reason, bytes, matches, newest, spared } = $derived(backup)}
          <tr>
            <th scope="row">
              {formatMoment(madeAt)}
              <span class="detail">{REASONS[reason]} · {sizeOf(bytes)}</span>
            </th>
            <td class="holds">
              {#if matches === null}<Badge tone="bad">Cannot be read</Badge>{:else}{countedMatches(matches)}{/if}
              {#if spared && matches !== null}
                <Badge tone="warn" title="No other backup had one of its matches.">Kept for an only copy</Badge>
              {/if}
              {#if newest}
                <span class="detail truncate" title={listed(newest.players)}>
                  Newest: {formatMoment(newest.startedAt)}, {listed(newest.players)}
                </span>
              {/if}
            </td>
            <td>
              <div class="actions">
                <Button size="small" disabled={matches === null} onclick={() => askToRestore(backup)}>Restore…</Button>
                <Button
                  size="small"
                  variant="ghost"
                  icon={Trash}
                  aria-label="Delete this backup"
                  title="Delete this backup"
                  onclick={() => askToDelete(backup)}
                />
              </div>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</Panel>

<style>
  .detail {
    display: block;
    color: var(--text-muted);
    font-size: var(--text-sm);
    font-weight: normal;
  }

  /* The column takes what room is left, and its names are cut short to fit. */
  .holds {
    width: 55%;
    max-width: 0;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: var(--space-1);
  }

  @media (width > 40rem) {
    th {
      white-space: nowrap;
    }

    .actions {
      flex-wrap: nowrap;
    }
  }
</style>
