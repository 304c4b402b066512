<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { GRADES, type Grade, type Review } from '../../../shared/model/review';
  import { formatLoss, formatSwing } from '../../../shared/text/reviewWords';
  import type { MatchView } from '../../../shared/model/view';
  import { formatPoints } from '../../../shared/text/words';
  import Avatar from '../../ui/Avatar.svelte';
  import Badge from '../../ui/Badge.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Scroller from '../../ui/Scroller.svelte';

  const { review, match }: { review: Review; match: MatchView } = $props();

  const HEADINGS: Record<Grade, string> = { doubtful: 'Doubtful', mistake: 'Mistakes', blunder: 'Blunders' };

  const { unit, players, slips } = $derived(review);
  const measure = $derived(unit === 'chance' ? 'their chance of winning' : 'the points that they could expect');

  function count(seat: number, grade: Grade): number {
    return slips.filter((slip) => slip.seat === seat && slip.made.grade === grade).length;
  }
</script>

<Panel
  title="The players"
  subtitle="Luck is what their throws did to {measure}. Errors are what their choices gave away."
>
  <Scroller label="Luck and errors of each player">
    <table class="table">
      <thead>
        <tr>
          <th scope="col">Player</th>
          {#each ['Score', 'Luck', 'Errors', 'Decisions', ...GRADES.map((grade) => HEADINGS[grade])] as name (name)}
            <th scope="col" class="number">{name}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each players as { name, luck, errors, decisions }, seat (seat)}
          {const seated = $derived(match.seats[seat])}
          <tr>
            <th scope="row">
              <div class="who">
                <Avatar {name} {seat} opponent={seated?.opponent} size="1.8rem" />
                <span class="truncate" title={name}>{name}</span>
                {#if match.winners.includes(seat)}<Badge tone="accent" icon={Trophy}>Won</Badge>{/if}
                {#if seated?.resigned}<Badge>Resigned</Badge>{/if}
                {#if seated?.helped}<Badge>Had help</Badge>{/if}
              </div>
            </th>
            <td class="number">{formatPoints(seated?.score ?? 0)}</td>
            <td class="number">{formatSwing(luck, unit)}</td>
            <td class="number">{formatLoss(errors, unit)}</td>
            <td class="number">{decisions}</td>
            {#each GRADES as grade (grade)}
              <td class={['number', { muted: count(seat, grade) === 0 }]}>{count(seat, grade)}</td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </Scroller>
</Panel>

<style>
  .who {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    max-width: min(24vw, 22rem);
  }
</style>
