<!-- @component The button waits where the die will land, so that it can be picked while its picture still tumbles. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Repeat from '@lucide/svelte/icons/repeat';
  import type { Badge } from '../../../../shared/model/badge';
  import { isLoaded, type Die as DieLook, type Face } from '../../../../shared/model/dice';
  import type { TableDie } from '../../../../shared/model/view';
  import { shortName } from '../../dice/looks';
  import { keyOfDie } from '../../viewFacts';
  import BadgeToken from '../../../ui/BadgeToken.svelte';
  import Die from '../../../ui/Die.svelte';
  import type { Spot } from './spots';
  import TumblingDie from './TumblingDie.svelte';

  interface Props {
    die: number;
    face: Face | null;
    /** For screen readers. */
    faceName: string;
    place: TableDie['place'];
    spot: Spot;
    look?: DieLook;
    throwKey: string;
    rollingMs: number;
    selected: boolean;
    /** Dice are being picked to be changed, not to be kept. */
    aiming: boolean;
    suggested: boolean;
    /** The badge that has just changed it. */
    badge?: Badge;
    hidden: boolean;
    /** It no longer counts: it was left on the table, or the turn was lost. */
    spent: boolean;
    onpick?: (die: number) => void;
  }

  const {
    die,
    face,
    faceName,
    place,
    spot,
    look,
    throwKey,
    rollingMs,
    selected,
    aiming,
    suggested,
    badge,
    hidden,
    spent,
    onpick,
  }: Props = $props();

  const label = $derived(
    [`Die ${die + 1}: ${faceName}`, look?.name, place === 'tray' && face && 'kept', suggested && 'suggested']
      .filter(Boolean)
      .join(', '),
  );
</script>

<button
  type="button"
  class={[`in-${place}`, { rolling: rollingMs > 0, selected, aiming, suggested, hidden, spent }]}
  aria-label={label}
  aria-pressed={onpick || selected ? selected : undefined}
  title={look?.name}
  disabled={!onpick}
  data-die={die}
  data-face={face}
  data-place={place}
  style:translate="{spot.x}
  {spot.y}"
  style:--turn="{spot.angle}deg"
  onclick={() => onpick?.(die)}
>
  <span class="body">
    {#if rollingMs > 0 && face}
      {#key throwKey}<TumblingDie
          {face}
          colour={look?.colour}
          seed="{throwKey}/{die}"
          ms={rollingMs}
          angle={spot.angle}
        />{/key}
    {:else}
      <span class="resting"><Die {face} size="var(--die-size)" colour={look?.colour} decorative /></span>
    {/if}
  </span>
  {#if selected}
    <span class="mark">
      {#if aiming}<Repeat strokeWidth={3} />{:else}<Check strokeWidth={3.5} />{/if}
    </span>
  {:else if badge && rollingMs === 0}
    <span class="mark bare"><BadgeToken {badge} size="2.1em" /></span>
  {/if}
  {#if suggested}<span class="mark idea"><Lightbulb strokeWidth={2.5} /></span>{/if}
  {#if onpick}<span
      class="key"
      data-key={keyOfDie(die)}
      data-name={look && isLoaded(look) ? shortName(look) : undefined}
    ></span>{/if}
</button>

<style>
  button {
    --ring: var(--brass-light);
    --glow: rgb(255 205 100 / 60%);

    position: absolute;
    top: calc(var(--die-size) / -2);
    left: calc(var(--die-size) / -2);
    width: var(--die-size);
    height: var(--die-size);
    padding: 0;
    border: 0;
    border-radius: 30%;
    background: none;
    outline-offset: calc(var(--die-size) * 0.2);
    transition:
      translate 380ms var(--ease),
      opacity 380ms,
      visibility 380ms;

    &:disabled {
      cursor: default;
    }
  }

  .rolling {
    z-index: 1;
    transition: none;
  }

  .body,
  .resting {
    position: absolute;
    inset: 0;
    display: flex;
    pointer-events: none;
  }

  .body {
    transition:
      translate var(--quick),
      scale 380ms var(--ease);
  }

  /* A turned die reaches past its square, and all of it can be pressed. */
  .resting {
    --depth: 15;
    --x: calc(sin(var(--turn)) * var(--die-size));
    --y: calc(cos(var(--turn)) * var(--die-size));

    border-radius: 19%;
    box-shadow: calc(var(--x) * 0.24) calc(var(--y) * 0.24) calc(var(--die-size) * 0.15) rgb(0 0 0 / 50%);
    translate: 0 -7%;
    rotate: var(--turn);
    transition: rotate 380ms var(--ease);
    pointer-events: auto;
  }

  .in-hand {
    visibility: hidden;
  }

  .hidden {
    opacity: 0;
  }

  .aiming {
    --ring: #c9a7ff;
    --glow: rgb(180 130 255 / 70%);
  }

  /* The tangent of the arctangent divides one length by another. */
  .in-tray .body {
    scale: tan(atan2(var(--tray-slot) * 0.8, var(--die-size)));
  }

  button:enabled:hover .body {
    translate: 0 -3%;
  }

  button.selected .body,
  button.selected:enabled:hover .body {
    translate: 0 -9%;
  }

  .selected .resting {
    box-shadow:
      0 0 0 calc(var(--die-size) * 0.06) var(--ring),
      calc(var(--x) * 0.075) calc(var(--y) * 0.075) 0 calc(var(--die-size) * 0.06) var(--ring),
      calc(var(--x) * 0.15) calc(var(--y) * 0.15) 0 calc(var(--die-size) * 0.06) var(--ring),
      0 0 calc(var(--die-size) * 0.35) calc(var(--die-size) * 0.08) var(--glow);
  }

  .suggested .resting {
    outline: calc(var(--die-size) * 0.04) dashed var(--info);
    outline-offset: calc(var(--die-size) * 0.15);
  }

  .spent .resting {
    filter: sepia(0.35) brightness(0.74);
  }

  .mark {
    position: absolute;
    top: -30%;
    right: -16%;
    display: grid;
    place-items: center;
    width: 1.6em;
    height: 1.6em;
    border-radius: 50%;
    background: var(--ring);
    box-shadow: 0 1px 3px rgb(0 0 0 / 55%);
    color: var(--on-brass);
    font-size: max(0.65rem, var(--die-size) * 0.19);
  }

  .bare {
    place-content: center;
    background: none;
    box-shadow: none;
  }

  .idea {
    right: auto;
    left: -16%;
    background: var(--info);
  }

  .key::after {
    content: attr(data-key);
    position: absolute;
    top: 124%;
    left: 50%;
    width: 1.55em;
    border: 1px solid rgb(255 255 255 / 22%);
    border-radius: 0.3em;
    background: rgb(0 0 0 / 28%);
    color: #dfe9d8;
    font-size: 0.72rem;
    font-weight: 600;
    translate: -50% 0;
  }

  .key[data-name]::after {
    content: attr(data-key) ' · ' attr(data-name);
    width: max-content;
    max-width: var(--lane);
    padding-inline: 0.4em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .rolling .key {
    visibility: hidden;
  }

  @media (pointer: coarse) and (hover: none) {
    .key:not([data-name]) {
      display: none;
    }
  }
</style>
