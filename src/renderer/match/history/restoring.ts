import type { Backup } from '../../../shared/model/history';
import { counted } from '../../../shared/text/words';
import { api } from '../../shell/api.svelte';
import { toast } from '../../ui/toasts.svelte';
import { formatMoment } from '../../ui/dates';
import { runJob } from './jobs.svelte';

/** With no backup, a damaged history gives way to a new one. Says what came of it, and whether it worked. */
export async function restore(backup: Backup | null): Promise<boolean> {
  const report = await runJob('restore', () => api.history.restore({ name: backup?.name ?? null }));
  if (!report) return false;
  const { rescued, setAside } = report;
  const lines = [backup ? `The backup of ${formatMoment(backup.madeAt)} was restored.` : 'A new history was begun.'];
  if (rescued > 0) lines.push(`${counted(rescued, 'match was', 'matches were')} rescued as well.`);
  if (setAside) lines.push('The damaged file is now in "damaged", in the data folder.');
  toast(lines.join('\n'));
  return true;
}
