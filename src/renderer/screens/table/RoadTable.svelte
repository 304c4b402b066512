<!-- @component A match of the tavern road: the keeper's words, the call of "cheat", and what was won. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import { untrack } from 'svelte';
  import type { MatchView } from '../../../shared/model/view';
  import { listed } from '../../../shared/text/words';
  import ItemPicture from '../../match/solo/ItemPicture.svelte';
  import Portrait from '../../match/solo/Portrait.svelte';
  import { groschen, itemName } from '../../match/solo/roadWords';
  import { api, succeeded } from '../../shell/api.svelte';
  import { Latest } from '../../shell/latest.svelte';
  import { href } from '../../shell/routes';
  import Button from '../../ui/Button.svelte';
  import { keeperFace } from '../../ui/keeperFaces';
  import { confirm } from '../../ui/questions.svelte';
  import MatchTable from './MatchTable.svelte';

  const { opened }: { opened: MatchView } = $props();

  const { id, seats } = untrack(() => opened);
  const player = seats.find(({ opponent }) => !opponent)?.name ?? '';
  const keeper = seats.find(({ opponent }) => opponent);
  const road = new Latest(
    () => api.road.of({ player }),
    (refresh) => api.match.onChanged((view) => view.id === id && view.stage === 'over' && refresh()),
  );

  const table = $derived(road.value?.tables.find((other) => other.keeper === keeper?.name));
  const winnings = $derived(road.value?.played.find(({ match }) => match === id));

  async function accuse(now: () => MatchView): Promise<void> {
    const agreed = await confirm({
      title: `Call ${keeper?.name} a cheat?`,
      message:
        'That ends the match. If the dice are loaded, you win. If they are honest, you lose, and pay the wager twice.',
      action: 'Cheat!',
    });
    if (agreed) await succeeded(api.road.accuse({ id, step: now().step }));
  }
</script>

<MatchTable {opened}>
  {#snippet aside(play, landed)}
    {#if table && landed.turn}
      <div class="keeper stack small">
        <p class="words">
          <Portrait src={keeperFace(table.keeper)} tier={table.tier} size="3rem" /><q>{table.says.hello}</q>
        </p>
        <p class="row">
          <strong class="grow">For {groschen(table.wager)}{table.tier ? ' and the badges' : ''}</strong>
          {#if keeper?.secret}<Button size="small" icon={Eye} onclick={() => accuse(() => play.view)}>
              Call a cheat
            </Button>{/if}
        </p>
      </div>
    {/if}
  {/snippet}
  {#snippet afterwards()}
    {#if winnings && table}
      {const { won, wager, extra, gained, lost } = $derived(winnings)}
      <div class="winnings stack" role="status">
        <q class="muted">{won ? table.says.lost : table.says.won}</q>
        {#if gained.length > 0}
          <p class="row gained">
            {#each gained as item (item.id)}<ItemPicture {item} size="2.2rem" />{/each}
          </p>
        {/if}
        <strong>
          {#if won}You win {listed([groschen(wager), ...gained.map(itemName)])}.
          {:else if wager === 0}The house stood your wager.
          {:else}You lose {listed([groschen(-wager), ...lost.map(itemName)])}.{/if}
        </strong>
        {#if extra > 0}<span>The room saw no error of yours, and tips you {groschen(extra)}.</span>{/if}
        {#if extra < 0}<span>The slander costs you {groschen(-extra)} more.</span>{/if}
      </div>
    {/if}
    <Button variant="primary" href={href('road')}>Back to the road</Button>
    <Button href={href('review', id)}>Luck or skill?</Button>
  {/snippet}
</MatchTable>

<style>
  .keeper {
    --gap: var(--space-2);

    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--text);
  }

  .words {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }

  .gained {
    justify-content: center;
  }

  q {
    font: italic var(--text-md) / 1.3 var(--font-display);
  }

  .winnings {
    --gap: var(--space-1);

    flex-basis: 100%;
    margin-bottom: var(--space-1);
  }
</style>
