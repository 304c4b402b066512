<!-- @component A player's token. It is decorative: show the name beside it. -->
<script lang="ts">
  import type { OpponentId } from '../../shared/model/match';
  import cautious from './faces/cautious.svg';
  import novice from './faces/novice.svg';
  import perfect from './faces/perfect.svg';
  import reckless from './faces/reckless.svg';
  import steady from './faces/steady.svg';
  import { keeperFace } from './keeperFaces';
  import { seatColour } from './seatColours';

  interface Props {
    name: string;
    /** Gives the colour. */
    seat?: number;
    opponent?: OpponentId | null;
    /** A CSS length. */
    size?: string;
  }

  const FACES: Record<OpponentId, string> = { perfect, steady, cautious, reckless, novice };

  const { name, seat = 0, opponent, size = '2rem' }: Props = $props();
  const initial = $derived(new Intl.Segmenter().segment(name.trim()).containing(0)?.segment.toUpperCase());
</script>

<span
  class="avatar"
  aria-hidden="true"
  data-initial={opponent ? '' : initial}
  style:--size={size}
  style:background-color={seatColour(seat)}
>
  {#if opponent}<img src={keeperFace(name) ?? FACES[opponent]} alt="" draggable="false" />{/if}
</span>

<style>
  .avatar {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: var(--size);
    height: var(--size);
    overflow: hidden;
    border-radius: 50%;
    box-shadow: inset 0 0 0 calc(var(--size) / 16) rgb(0 0 0 / 18%);
    color: var(--on-seat);
    font: 700 calc(var(--size) * 0.52) / 1 var(--font-display);
    vertical-align: middle;

    &::after {
      content: attr(data-initial);
    }
  }

  img {
    width: 100%;
    height: 100%;
  }
</style>
