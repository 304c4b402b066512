<!-- @component Why the history cannot be used, and what can be done about it. -->
<script lang="ts">
  import type { Backup } from '../../../shared/model/history';
  import type { Problem } from '../../../shared/model/result';
  import { api } from '../../shell/api.svelte';
  import { href } from '../../shell/routes';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { fromHistory } from '../../shell/latest.svelte';
  import { formatMoment } from '../../ui/dates';
  import { contentsWords } from './backupWords';
  import { jobs } from './jobs.svelte';
  import { restore } from './restoring';

  interface Props {
    problem: Problem;
    /** Something was done that may have put it right. */
    onretry: () => void;
    /** The user went elsewhere to deal with it. */
    onleave?: () => void;
  }

  const { problem, onretry, onleave }: Props = $props();
  const backups = fromHistory(() => api.history.backups());
  const busy = $derived('restore' in jobs);

  async function mend(backup: Backup | null): Promise<void> {
    if (await restore(backup)) onretry();
  }
</script>

<div class="stack">
  {#if problem.code !== 'history-damaged'}
    <Notice tone="bad">{problem.message}</Notice>
    <p>Until then no match can be played or looked up. The rules and the odds still work.</p>
    <div class="row"><Button onclick={onretry}>Try again</Button></div>
  {:else if backups.value}
    {const [latest, ...older] = $derived(backups.value.filter(({ matches }) => matches !== null))}
    <Notice tone="bad">{problem.message.replace(/ Open History.*/, '')}</Notice>
    <p>
      {latest
        ? `The latest backup is from ${formatMoment(latest.madeAt)}. It has ${contentsWords(latest)}.`
        : 'There is no backup. If you have an export, begin a new history and import it.'}
    </p>
    <p class="muted">
      Whatever is left of the file is set aside, and any match that can still be read from it is rescued.
    </p>
    <div class="row">
      {#if latest}
        <Button variant="primary" disabled={busy} onclick={() => mend(latest)}>Restore the latest backup</Button>
      {/if}
      {#if older.length > 0}<Button href={href('history/data')} onclick={onleave}>Choose another</Button>{/if}
      <Button variant={latest ? 'secondary' : 'primary'} disabled={busy} onclick={() => mend(null)}>
        Begin a new history
      </Button>
      {#if busy}<span class="muted" role="status">Restoring…</span>{/if}
    </div>
  {/if}
</div>

<style>
  .stack {
    max-width: 48rem;
    overflow-wrap: anywhere;
  }
</style>
