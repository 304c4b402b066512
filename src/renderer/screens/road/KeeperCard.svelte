<!-- @component One table of the road: who keeps it, what is at stake, and what the player brings. -->
<script lang="ts">
  import { dieName, isLoaded, setSummary } from '../../../shared/model/dice';
  import { OPPONENTS } from '../../../shared/model/opponents';
  import type { Road, TableOnRoad } from '../../../shared/model/road';
  import { badgeEffect } from '../../../shared/text/badgeWords';
  import { formatPoints } from '../../../shared/text/words';
  import SetDice from '../../match/dice/SetDice.svelte';
  import ItemPicture from '../../match/solo/ItemPicture.svelte';
  import Portrait from '../../match/solo/Portrait.svelte';
  import { groschen, itemName } from '../../match/solo/roadWords';
  import { api } from '../../shell/api.svelte';
  import { goToMatch } from '../../shell/matches';
  import { href } from '../../shell/routes';
  import Button from '../../ui/Button.svelte';
  import { keeperFace } from '../../ui/keeperFaces';
  import Panel from '../../ui/Panel.svelte';
  import Select from '../../ui/Select.svelte';

  const { road, table }: { road: Road; table: TableOnRoad } = $props();

  const SET = 6;

  const { keeper, tier, wins, losses } = $derived(table);
  const dice = $derived(road.bag.filter((ware) => 'die' in ware));
  const badges = $derived([
    ...new Map(
      road.bag.filter((ware) => 'badge' in ware && ware.badge.tier === tier).map((ware) => [ware.id, ware]),
    ).values(),
  ]);
  /** Places in `dice`. The bag has the best first. */
  let brought = $derived(dice.slice(0, SET).map((_, place) => place));
  let badge = $derived(badges[0]?.id);

  function toggle(place: number): void {
    brought = brought.includes(place) ? brought.filter((other) => other !== place) : [...brought.slice(1 - SET), place];
  }

  function sit(): void {
    const seating = { player: road.player, table: table.name, dice: brought.flatMap((place) => dice[place]?.id ?? []) };
    void goToMatch(() => api.road.sit({ ...seating, ...(badge && { badge }) }));
  }
</script>

<Panel>
  <div class="who">
    <Portrait src={keeperFace(keeper)} {tier} size="5.2rem" />
    <div class="grow">
      <p class="eyebrow">The {table.name}'s table</p>
      <h2>{keeper}</h2>
      <p class="muted small">{table.about}</p>
    </div>
  </div>
  <q>{table.says.hello}</q>
  <dl class="small">
    <dt>Game</dt>
    <dd>To {formatPoints(table.target)}, for {groschen(table.wager)}{tier ? ' and the badges' : ''}</dd>
    <dt>Play</dt>
    <dd>{OPPONENTS[table.style].style}{wins + losses > 0 ? `. You have won ${wins} and lost ${losses}` : ''}</dd>
    <dt>Dice</dt>
    <dd>
      {#if !table.dice}Not shown, and loaded half the time
      {:else if table.dice.some(isLoaded)}<SetDice dice={table.dice} size="1.3rem" />
        {setSummary(table.dice.filter(isLoaded))}
      {:else}Ordinary{/if}
    </dd>
    {#if table.badge}
      <dt>Badge</dt>
      <dd>{table.badge.name}. <span class="muted">{badgeEffect(table.badge)}</span></dd>
    {/if}
    {#if wins === 0}
      <dt>Prize</dt>
      <dd>The first win pays double{table.prize ? `, and brings a ${dieName(table.prize)}` : ''}</dd>
    {/if}
    <dt>Tip</dt>
    <dd>{groschen(table.tip)} if you make no error, win or lose</dd>
  </dl>
  <div class="stack foot">
    {#if road.inPlay?.table === table.name}
      <Button variant="primary" size="large" href={href('match', road.inPlay.match)}>Back to the table</Button>
    {:else if table.barred}
      <p class="barred">{table.barred}</p>
    {:else}
      {#if dice.length > 0}
        <fieldset class="row">
          <legend class="muted small">You bring {brought.length} of your dice. Ordinary ones fill the set.</legend>
          {#each dice as ware, place (place)}
            <button
              type="button"
              aria-pressed={brought.includes(place)}
              aria-label={itemName(ware)}
              title={itemName(ware)}
              onclick={() => toggle(place)}
            >
              <ItemPicture item={ware} size="1.8rem" />
            </button>
          {/each}
        </fieldset>
      {/if}
      {#if badge}
        <Select
          label="You wear and stake"
          options={badges.map((ware) => ({ value: ware.id, label: itemName(ware) }))}
          bind:value={badge}
        />
      {/if}
      <Button variant="primary" size="large" onclick={sit}>
        {table.onCredit ? 'Play on the house' : `Wager ${groschen(table.wager)}`}
      </Button>
    {/if}
  </div>
</Panel>

<style>
  .who {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }

  h2 {
    font-size: var(--text-xl);
  }

  q {
    color: var(--accent);
    font: italic var(--text-md) / 1.3 var(--font-display);
  }

  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-1) var(--space-3);
    padding-top: var(--space-3);
    border-top: 1px solid var(--border);
  }

  dt {
    color: var(--muted);
  }

  .foot {
    margin-top: auto;
  }

  .barred {
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
    text-align: center;
  }

  fieldset {
    gap: var(--space-1);
  }

  legend {
    padding: 0 0 var(--space-1);
  }

  button {
    display: flex;
    padding: 0.2rem;
    border: 2px dashed var(--border);
    border-radius: var(--radius);
    background: none;
    opacity: 0.5;

    &[aria-pressed='true'] {
      border: 2px solid var(--accent);
      opacity: 1;
    }
  }
</style>
