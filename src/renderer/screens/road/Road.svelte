<script lang="ts">
  import Coins from '@lucide/svelte/icons/coins';
  import { SoloPlayer } from '../../match/solo/player.svelte';
  import { groschen } from '../../match/solo/roadWords';
  import SoloPage from '../../match/solo/SoloPage.svelte';
  import { api } from '../../shell/api.svelte';
  import { fromHistory } from '../../shell/latest.svelte';
  import FeltPanel from '../../ui/FeltPanel.svelte';
  import SideBySide from '../../ui/SideBySide.svelte';
  import KeeperCard from './KeeperCard.svelte';
  import RoadMap from './RoadMap.svelte';
  import Stall from './Stall.svelte';

  const player = new SoloPlayer();
  const answer = fromHistory(player.asks(api.road.of));
  let picked = $state<string>();

  const road = $derived(answer.value);
  const beaten = $derived(road?.tables.filter(({ wins }) => wins > 0).length ?? 0);
  const table = $derived(
    road?.tables.find(({ name }) => name === (picked ?? road.inPlay?.table)) ??
      road?.tables.findLast(({ open }) => open),
  );
</script>

<SoloPage title="The tavern road" {player} problem={answer.problem}>
  {#if road && table}
    <SideBySide>
      <FeltPanel label="The road">
        <div class="row">
          <p class="grow figure progress">
            {beaten === road.tables.length
              ? `The road is yours, after ${road.played.length} matches`
              : `${beaten} of ${road.tables.length} tables beaten`}
          </p>
          <p class="purse row" data-testid="purse">
            <Coins /><span class="sr-only">Your purse:</span>
            {groschen(road.purse)}
          </p>
        </div>
        <RoadMap tables={road.tables} chosen={table.name} onpick={(name) => (picked = name)} />
      </FeltPanel>
      {#key `${road.player} ${table.name}`}<KeeperCard {road} {table} />{/key}
    </SideBySide>
    <div class="columns">
      <Stall {road} type="purchase" ontraded={() => answer.refresh()} />
      <Stall {road} type="sale" ontraded={() => answer.refresh()} />
    </div>
  {/if}
</SoloPage>

<style>
  .progress {
    color: var(--brass-light);
    font-size: var(--text-lg);
  }

  .purse {
    padding: 0.3rem 0.8rem;
    border-radius: 1rem;
    background: linear-gradient(var(--brass-light), var(--brass));
    box-shadow: 0 0.15rem 0.3rem rgb(0 0 0 / 45%);
    color: var(--on-brass);
    font-weight: 650;
  }
</style>
