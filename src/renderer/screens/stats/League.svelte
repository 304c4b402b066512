<script lang="ts">
  import type { PlayerStats } from '../../../shared/model/stats';
  import { formatPoints } from '../../../shared/text/words';
  import Avatar from '../../ui/Avatar.svelte';
  import Scroller from '../../ui/Scroller.svelte';
  import { farkleRate, meanTurn, ratingOf, winRate } from './figures';

  interface Props {
    players: readonly PlayerStats[];
    current?: number;
    onpick: (player: number) => void;
  }

  const { players, current, onpick }: Props = $props();

  const COLUMNS: [string, (stats: PlayerStats) => string][] = [
    ['Rating', ratingOf],
    ['Matches', ({ matches }): string => formatPoints(matches)],
    ['Won', winRate],
    ['Mean turn', meanTurn],
    ['Farkles', farkleRate],
  ];
</script>

<Scroller label="League table" maxHeight="26rem">
  <table class="table">
    <thead>
      <tr>
        <th>Player</th>
        {#each COLUMNS as [title] (title)}<th class="number">{title}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each players as stats (stats.id)}
        <tr class={{ current: stats.id === current }}>
          <th scope="row">
            <button type="button" aria-pressed={stats.id === current} onclick={() => onpick(stats.id)}>
              <Avatar name={stats.name} seat={stats.id - 1} opponent={stats.opponent} size="1.6rem" />
              <span class="truncate">{stats.name}</span>
            </button>
          </th>
          {#each COLUMNS as [title, figure] (title)}<td class="number">{figure(stats)}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</Scroller>

<style>
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    max-width: 10rem;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;

    &:hover span {
      text-decoration: underline;
    }
  }
</style>
