<script lang="ts">
  import { counted } from '../../../shared/text/words';
  import { SoloPlayer } from '../../match/solo/player.svelte';
  import SoloPage from '../../match/solo/SoloPage.svelte';
  import { api } from '../../shell/api.svelte';
  import { fromHistory } from '../../shell/latest.svelte';
  import Panel from '../../ui/Panel.svelte';
  import SideBySide from '../../ui/SideBySide.svelte';
  import KeeperCard from './KeeperCard.svelte';
  import Purse from './Purse.svelte';
  import RoadMap from './RoadMap.svelte';
  import Stall from './Stall.svelte';
  import Wares from './Wares.svelte';

  const player = new SoloPlayer();
  const answer = fromHistory(player.asks(api.road.of));
  let picked = $state<{ player: string; table: string }>();

  const road = $derived(answer.value);
  const table = $derived.by(() => {
    const wanted = picked?.player === road?.player ? picked?.table : road?.inPlay?.table;
    return road?.tables.find(({ name }) => name === wanted) ?? road?.tables.findLast(({ open }) => open);
  });
  const progress = $derived.by(() => {
    if (!road?.played.length) return 'Fourteen tables lie between the bench by the door and the castle.';
    const last = road.played.findIndex(({ table, won }) => won && table === road.tables.at(-1)?.name);
    if (last >= 0) return `The road is yours. It took you ${counted(last + 1, 'match', 'matches')}.`;
    const beaten = road.tables.filter(({ wins }) => wins > 0).length;
    return `${beaten} of ${road.tables.length} tables beaten, in ${counted(road.played.length, 'match', 'matches')}.`;
  });
  const refresh = (): void => answer.refresh();
</script>

<SoloPage title="The tavern road" subtitle={progress} {player} problem={answer.problem}>
  {#snippet figure()}{#if road}<Purse amount={road.purse} />{/if}{/snippet}
  {#if road && table}
    <SideBySide>
      <RoadMap
        tables={road.tables}
        chosen={table.name}
        onpick={(name) => (picked = { player: road.player, table: name })}
      />
      {#key `${road.player} ${table.name}`}<KeeperCard {road} {table} />{/key}
    </SideBySide>
    <SideBySide>
      <Stall {road} ontraded={refresh} />
      <Panel title="Your bag" subtitle={road.bag.length > 0 ? 'The pedlar buys any of it, at half price.' : undefined}>
        {#if road.bag.length > 0}<Wares {road} type="sale" ontraded={refresh} />
        {:else}<p class="muted">Six ordinary dice, and nothing else yet. Win dice and badges, or buy them.</p>{/if}
      </Panel>
    </SideBySide>
  {:else if answer.waiting}
    <p class="muted">Unrolling the map…</p>
  {/if}
</SoloPage>
