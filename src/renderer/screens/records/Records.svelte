<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import type { Best } from '../../../shared/model/records';
  import { formatPoints } from '../../../shared/text/words';
  import { SoloPlayer } from '../../match/solo/player.svelte';
  import RulesStart from '../../match/solo/RulesStart.svelte';
  import SoloPage from '../../match/solo/SoloPage.svelte';
  import Studying from '../../match/solo/Studying.svelte';
  import { api } from '../../shell/api.svelte';
  import { fromHistory } from '../../shell/latest.svelte';
  import { goToMatch } from '../../shell/matches';
  import { href } from '../../shell/routes';
  import Button from '../../ui/Button.svelte';
  import { formatDate } from '../../ui/dates';
  import FeltPanel from '../../ui/FeltPanel.svelte';
  import Panel from '../../ui/Panel.svelte';
  import HonourMedal from './HonourMedal.svelte';

  const player = new SoloPlayer();
  const records = fromHistory(player.asks(api.records.of));

  $effect(() => () => void api.history.stop({ job: 'records' }));
</script>

{#snippet cell(best: Best | null)}
  <td class="number">
    {#if best}
      <a class="digits" href={href('replay', best.match)}>{formatPoints(best.points)}</a>
      <span class="muted when">{formatDate(best.at)}</span>
    {:else}<span class="muted">–</span>{/if}
  </td>
{/snippet}

<SoloPage title="Records and honours" subtitle="Matches with help do not count." {player} problem={records.problem}>
  {#if records.value}
    {const { rules, honours, unstudied } = $derived(records.value)}
    <Panel title="Records">
      {#snippet actions()}
        <RulesStart usual={rules[0]?.rules}>
          {#snippet children({ profile })}
            <Button
              variant="primary"
              icon={Dices}
              onclick={() => goToMatch(() => api.records.playTenTurns({ player: player.name ?? '', profile }))}
            >
              Play ten turns
            </Button>
          {/snippet}
        </RulesStart>
      {/snippet}
      {#if rules.length > 0}
        <table class="table">
          <thead>
            <tr>
              <th>Rules</th>
              <th class="number">Ten turns</th>
              <th class="number">One turn</th>
              <th class="number">Comeback</th>
            </tr>
          </thead>
          <tbody>
            {#each rules as { rules: name, tenTurns, turn, comeback } (name)}
              <tr><th scope="row">{name}</th>{@render cell(tenTurns)}{@render cell(turn)}{@render cell(comeback)}</tr>
            {/each}
          </tbody>
        </table>
      {:else}
        <p class="muted">Finish a match, or ten turns alone, and your first records will stand here.</p>
      {/if}
    </Panel>
    <FeltPanel label="Honours">
      <div class="row">
        <h2 class="grow">Honours</h2>
        <p class="figure">{honours.filter(({ earned }) => earned).length} of {honours.length}</p>
      </div>
      <ul class="plain-list">
        {#each honours.toSorted((a, b) => Number(!a.earned) - Number(!b.earned)) as honour (honour.id)}
          <li><HonourMedal {honour} /></li>
        {/each}
      </ul>
      <Studying {unstudied} onstudied={() => records.refresh()} />
    </FeltPanel>
  {:else if records.waiting}
    <p class="muted" role="status">Going through the matches…</p>
  {/if}
</SoloPage>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
    gap: var(--space-5) var(--space-4);
  }

  th[scope='row'] {
    overflow-wrap: anywhere;
  }

  td a {
    font-size: var(--text-md);
  }

  .when {
    display: block;
    font-size: var(--text-xs);
  }
</style>
