<script lang="ts">
  import type { HeadToHead, PlayerStats } from '../../../shared/model/stats';
  import { formatPoints } from '../../../shared/text/words';
  import Panel from '../../ui/Panel.svelte';
  import Scroller from '../../ui/Scroller.svelte';

  const { records, players }: { records: readonly HeadToHead[]; players: readonly PlayerStats[] } = $props();
  const names = $derived(new Map(players.map((player) => [player.id, player.name])));
</script>

<Panel title="Head to head" subtitle="Who finished ahead, at any size of table.">
  <Scroller label="Head-to-head table" maxHeight="26rem">
    <table class="table">
      <thead>
        <tr>
          <th>Against</th>
          <th class="number">Ahead</th>
          <th class="number">Level</th>
          <th class="number">Behind</th>
          <td></td>
        </tr>
      </thead>
      <tbody>
        {#each records as { rival, ahead, level, behind } (rival)}
          <tr>
            <th scope="row"><p class="truncate">{names.get(rival)}</p></th>
            {#each [ahead, level, behind] as count, index (index)}<td class="number">{formatPoints(count)}</td>{/each}
            <td class="share">
              <div class="bar">
                <span style:flex={ahead} style:background="var(--good)"></span>
                <span style:flex={level} style:background="var(--border-strong)"></span>
                <span style:flex={behind} style:background="var(--bad)"></span>
              </div>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </Scroller>
</Panel>

<style>
  p {
    max-width: 10rem;
  }

  thead td {
    border-bottom-color: var(--border-strong);
  }

  .share {
    width: 32%;
  }

  .bar {
    display: flex;
    height: 0.5rem;
    overflow: hidden;
    border-radius: 1rem;
  }
</style>
