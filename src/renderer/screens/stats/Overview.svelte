<script lang="ts">
  import type { Player } from '../../../shared/model/history';
  import { FIRST_RATING, type StatsFilter } from '../../../shared/model/stats';
  import { counted, formatPoints } from '../../../shared/text/words';
  import { fromHistory } from '../../shell/latest.svelte';
  import { api } from '../../shell/api.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Counting from './Counting.svelte';
  import Errors from './Errors.svelte';
  import { LEAST_FOR_A_TREND } from './figures';
  import HeadToHead from './HeadToHead.svelte';
  import Headline from './Headline.svelte';
  import League from './League.svelte';
  import TrendChart from './TrendChart.svelte';

  interface Props {
    filter: StatsFilter;
    player: Player;
    /** To the player's matches in the history. */
    link: string;
    onpick: (player: number) => void;
  }

  const { filter, player, link, onpick }: Props = $props();
  const id = $derived(player.id);
  const answer = fromHistory(() => api.stats.overview({ ...filter, player: id }));
</script>

<Counting job="overview" label="Counting the matches" {answer}>
  {#snippet children({ matches, realMatches, players, detail })}
    {const stats = $derived(players.find((each) => each.id === detail?.player))}
    {#if stats && detail}
      <Headline {stats} happenings={detail.happenings} {link} />
      {#if stats.contests > 0 || detail.errors.reviewed + detail.errors.waiting > 0}
        <div class="columns pair">
          {#if stats.contests >= LEAST_FOR_A_TREND}
            <Panel
              title="Rating"
              subtitle="Everyone starts at {FIRST_RATING}, and gains more by beating a stronger player."
            >
              <TrendChart
                name="Rating"
                trend={detail.ratings}
                start={FIRST_RATING}
                format={(y) => String(Math.round(y))}
              />
            </Panel>
          {/if}
          <Errors errors={detail.errors} filter={{ ...filter, player: stats.id }} onreviewed={() => answer.refresh()} />
        </div>
      {/if}
    {:else}
      <EmptyState
        title="No finished matches"
        text="{player.name} has finished no match{filter.rules || filter.from || filter.to
          ? ' that fits these filters'
          : ' yet'}."
      />
    {/if}
    {#if matches > 0}
      <div class="columns tables">
        {#if detail?.headToHead.length}<HeadToHead records={detail.headToHead} {players} />{/if}
        <Panel
          title="Everyone"
          subtitle="From {counted(matches, 'finished match', 'finished matches')}{realMatches > 0
            ? `, ${formatPoints(realMatches)} of them with real dice`
            : ''}."
        >
          <League {players} current={detail?.player} {onpick} />
        </Panel>
      </div>
    {/if}
  {/snippet}
</Counting>

<style>
  .pair {
    align-items: stretch;
  }

  .tables {
    --column: 28rem;
  }
</style>
