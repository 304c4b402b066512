<script lang="ts">
  import type { MatchView, TableDie } from '../../../../shared/model/view';
  import { faceCalled, formatPoints } from '../../../../shared/text/words';
  import { painted } from '../../dice/looks';
  import { isLost, sceneOf, stakeOf, stakeThrownFor, throwKey, thrownDice } from '../../viewFacts';
  import Cup from './Cup.svelte';
  import FeltDie from './FeltDie.svelte';
  import OnOffer from './OnOffer.svelte';
  import { lanesFor, SPOT_IN_HAND, spotInTray, spotOnFelt, withHotDiceInTray, type Spot } from './spots';

  interface Props {
    view: MatchView;
    selection: readonly number[];
    suggested: readonly number[];
    aiming: boolean;
    onpick?: (die: number) => void;
    onthrow?: () => void;
    ontake?: () => void;
    rollingMs: number;
  }

  const { view, selection, suggested, aiming, onpick, onthrow, ontake, rollingMs }: Props = $props();

  const scene = $derived(withHotDiceInTray(sceneOf(view)));
  const thrower = $derived(view.seats[scene?.seat ?? 0]);
  const looks = $derived(painted(thrower?.dice ?? []));
  const key = $derived(throwKey(view));
  const rolling = $derived(scene && rollingMs > 0 ? (scene.changed?.dice ?? thrownDice(scene)) : []);
  const outcome = $derived(rollingMs > 0 ? undefined : view.lastTurn?.result.outcome);
  const lost = $derived(isLost(outcome));
  const stake = $derived(rollingMs > 0 ? stakeThrownFor(scene) : stakeOf(scene));
  const count = $derived(scene?.dice.length ?? view.profile.dice);
  /** The dice that a change leaves alone stay where they lie. */
  const layout = $derived(throwKey(view, 'unchanged'));
  const offer = $derived(rollingMs > 0 ? null : view.turn?.offer);
  /** Those left on the table, or the whole set if none was. */
  const offered = $derived.by(() => {
    const left = scene?.dice.filter(({ place }) => place === 'table') ?? [];
    const dice = left.length > 0 ? left : (scene?.dice ?? []);
    return Array.from({ length: offer?.dice ?? 0 }, (_, index) => dice[index]?.face ?? null);
  });
  const badged = $derived(scene?.changed && scene.changed.how !== 'chance' ? scene.changed.dice : []);

  function spotOf(die: number, place: TableDie['place']): Spot {
    if (!scene || place === 'hand') return SPOT_IN_HAND;
    return place === 'tray' ? spotInTray(die, scene) : spotOnFelt(die, count, layout);
  }
</script>

<div
  class={['area', { rows: lanesFor(count) < count }]}
  role="group"
  aria-label="Dice"
  style:--count={count}
  style:--lanes={lanesFor(count)}
>
  {#if !scene?.throws && !view.lastTurn && view.turn}<Cup {onthrow} />{/if}
  {#if offer}<OnOffer fullSet={view.profile.dice} faces={offered} stake={offer.stake} {onthrow} {ontake} />{/if}
  <div class="tray">
    <span class="hint">{scene?.kept.length || scene?.taken || outcome || !view.turn ? '' : 'Kept dice go here'}</span>
    <p class={{ lost }}>
      <span class="eyebrow">{lost ? 'Lost' : outcome === 'bank' ? 'Banked' : 'At stake'}</span>
      <span class="figure" data-testid="stake">
        {formatPoints(outcome === 'bank' ? (view.lastTurn?.result.points ?? 0) : stake)}
      </span>
    </p>
  </div>
  {#each scene?.dice ?? [] as { die, face, place: restingPlace } (die)}
    {const place = $derived(rolling.includes(die) ? 'table' : restingPlace)}
    <FeltDie
      {die}
      {face}
      {place}
      spot={spotOf(die, place)}
      hidden={Boolean(offer) && place === 'table'}
      look={looks[die]}
      faceName={face ? faceCalled(face, view.profile.faces) : place === 'hand' ? 'in hand' : 'left out'}
      throwKey={key}
      rollingMs={rolling.includes(die) ? rollingMs : 0}
      selected={place === 'table' && selection.includes(die)}
      {aiming}
      badge={place === 'table' && badged.includes(die) ? thrower?.badge?.badge : undefined}
      suggested={place === 'table' && suggested.includes(die)}
      spent={face === null || (outcome !== undefined && outcome !== 'wins' && place === (lost ? 'tray' : 'table'))}
      onpick={restingPlace === 'table' && !view.lastTurn ? onpick : undefined}
    />
  {/each}
</div>

<style>
  /* Registered, so that it is worked out once and not in every shadow of every die. */
  @property --die-size {
    syntax: '<length>';
    inherits: true;
    initial-value: 0;
  }

  .area {
    --tray-height: clamp(2.6rem, min(17cqh, 10.5cqw), 5.5rem);
    --tray-slot: min(var(--tray-height) * 0.8, (100cqw - 4.6rem - var(--tray-height) * 2) / var(--count));
    --room: calc(100cqh - var(--tray-height));
    --die-size: min(11cqw, 66cqw / var(--lanes), var(--room) * 0.36, 8rem);
    --lane: min(16cqw, 96cqw / var(--lanes), var(--die-size) * 1.55);
    --middle: calc(var(--room) * 0.5 - 0.3rem);
    --spread: min(var(--die-size) * 1.1, var(--room) * 0.5 - var(--die-size) * 0.8 - 1rem);

    position: absolute;
    inset: 0;
  }

  .rows {
    --die-size: min(12.5cqw, (var(--room) - 2.6rem) * 0.29, 7rem);
    --lane: min(96cqw / var(--lanes), var(--die-size) * 2);
    --middle: calc(var(--room) * 0.5 - 0.55rem);
    --spread: min(var(--room) * 0.235, var(--die-size) * 1.1);
  }

  .tray {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: var(--tray-height);
    padding-inline: calc(var(--tray-height) * 0.28);
    border-radius: calc(var(--tray-height) * 0.22);
    background: var(--grain) #2a190b;
    box-shadow:
      inset 0 0.2rem 0.5rem rgb(0 0 0 / 75%),
      0 0 0 0.14rem #6f4a22,
      0 0.15rem 0.3rem 0.14rem rgb(0 0 0 / 40%);
  }

  .hint {
    color: var(--muted);
    font: italic var(--text-sm) var(--font-display);
  }

  p {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
    color: var(--brass-light);
    white-space: nowrap;
  }

  .figure {
    font-size: calc(var(--tray-height) * 0.5);
  }

  .lost .figure {
    color: var(--bad);
  }
</style>
