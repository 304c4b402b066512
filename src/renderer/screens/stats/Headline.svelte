<script lang="ts">
  import type { Happenings, PlayerStats } from '../../../shared/model/stats';
  import { counted, formatPoints } from '../../../shared/text/words';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Stat from '../../ui/Stat.svelte';
  import { farkleRate, meanTurn, ratingOf, streakOf, winRate } from './figures';

  const LABELS = {
    taken: 'Piggybacks',
    chances: 'Second chances',
    badgeUses: 'Badge uses',
    overshot: 'Past the target',
    wins: 'Instant wins',
    out: 'Put out',
    adjustments: 'Adjustments',
  } satisfies Record<Exclude<keyof Happenings, 'takenAndBanked'>, string>;

  /** `link` leads to the matches that these figures come from. */
  const { stats, happenings, link }: { stats: PlayerStats; happenings: Happenings; link: string } = $props();
  const { matches, contests, wins, turns, mostWinsInARow, mostLossesInARow } = $derived(stats);
  const alone = $derived(matches > contests ? `, ${formatPoints(matches - contests)} with no rival` : '');
</script>

<Panel title={stats.name} subtitle="{counted(matches, 'finished match', 'finished matches')}{alone}">
  {#snippet actions()}<Button size="small" href={link}>See the matches</Button>{/snippet}
  <div class="figures">
    <Stat
      label="Wins"
      value={formatPoints(wins)}
      note={contests > 0 ? `${winRate(stats)} of ${formatPoints(contests)}` : undefined}
    />
    <Stat label="Rating" value={ratingOf(stats)} />
    <Stat label="Mean turn" value={meanTurn(stats)} note="over {counted(turns, 'turn')}" />
    <Stat label="Best turn" value={formatPoints(stats.bestTurn)} />
    <Stat label="Farkle rate" value={farkleRate(stats)} note="of turns" />
    <Stat
      label="Streak"
      value={streakOf(stats)}
      note={contests > 0 ? `longest: ${mostWinsInARow} won, ${mostLossesInARow} lost` : undefined}
    />
  </div>
  {#if Object.keys(happenings).length > 0}
    <div class="figures">
      {#each Object.entries(LABELS) as [what, label] (what)}
        {const times = $derived(happenings[what as keyof Happenings])}
        {#if times}
          <Stat
            {label}
            value={formatPoints(times)}
            note={what === 'taken' ? `${formatPoints(happenings.takenAndBanked ?? 0)} banked` : undefined}
          />
        {/if}
      {/each}
    </div>
  {/if}
</Panel>

<style>
  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-4);

    > :global(*) {
      flex: 1 1 auto;
      min-width: 6rem;
    }
  }
</style>
