<!-- @component Names each damaged match, and offers the backup that has it. -->
<script lang="ts">
  import Wrench from '@lucide/svelte/icons/wrench';
  import type { DamagedMatch } from '../../../shared/model/history';
  import { formatPoints, listed } from '../../../shared/text/words';
  import { api, succeeded } from '../../shell/api.svelte';
  import { fromHistory } from '../../shell/latest.svelte';
  import Button from '../../ui/Button.svelte';
  import { formatMoment } from '../../ui/dates';
  import Panel from '../../ui/Panel.svelte';
  import { confirm } from '../../ui/questions.svelte';
  import { toast } from '../../ui/toasts.svelte';

  const MOST_SHOWN = 10;
  const RAW_DATA = 'Its damaged data is kept in "damaged", in the data folder.';

  const damaged = fromHistory(() => api.history.damaged());
  let busy = $state(false);

  function spareWords({ backup }: DamagedMatch): string {
    if (!backup) return 'No backup has it undamaged. Importing an export that has it would repair it.';
    return `The backup of ${formatMoment(backup.madeAt)} has it ${backup.whole ? 'whole' : 'without its later moves'}.`;
  }

  async function repair({ id }: DamagedMatch): Promise<void> {
    if (busy) return;
    busy = true;
    if (await succeeded(api.history.repair({ id }))) toast(`The match was repaired. ${RAW_DATA}`);
    busy = false;
  }

  async function remove({ id }: DamagedMatch): Promise<void> {
    const message = `It leaves the history, and this cannot be undone. ${RAW_DATA}`;
    if (!(await confirm({ title: 'Remove this damaged match?', message, action: 'Remove' }))) return;
    if (await succeeded(api.history.remove({ id }))) toast('The damaged match was removed.');
  }
</script>

{#if damaged.value?.length}
  <Panel
    title="Damaged matches"
    subtitle="They are left out of the statistics and exports. No other match is affected."
  >
    <ul class="plain-list stack">
      {#each damaged.value.slice(0, MOST_SHOWN) as match (match.id)}
        <li class="row">
          <div class="about">
            <p><strong>{listed(match.players)}</strong>, {formatMoment(match.startedAt)}</p>
            <p class="small">It cannot be opened: {match.why}. {spareWords(match)}</p>
          </div>
          <div class="row">
            {#if match.backup}
              <Button size="small" variant="primary" icon={Wrench} aria-disabled={busy} onclick={() => repair(match)}>
                Repair
              </Button>
            {/if}
            <Button size="small" onclick={() => remove(match)}>Remove…</Button>
          </div>
        </li>
      {/each}
    </ul>
    {#if damaged.value.length > MOST_SHOWN}
      <p class="muted small">
        And {formatPoints(damaged.value.length - MOST_SHOWN)} more. Restoring a backup may be quicker.
      </p>
    {/if}
  </Panel>
{/if}

<style>
  li {
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--warn-soft);
  }

  .about {
    flex: 1 1 16rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
