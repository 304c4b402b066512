<!-- @component Offers the head starts that make the match fairest. -->
<script lang="ts">
  import Scale from '@lucide/svelte/icons/scale';
  import { formatChance, formatPoints, listed } from '../../../shared/text/words';
  import type { MatchDraft } from './MatchDraft.svelte';
  import { seatUnder } from '../../match/setup/seats';
  import Button from '../../ui/Button.svelte';
  import EstimateBadge from '../../ui/EstimateBadge.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { ESTIMATE_REASON } from '../../match/coach/figures';
  import SolveOffer from '../../match/perfectPlay/SolveOffer.svelte';
  import { watchStudy } from '../../match/perfectPlay/study.svelte';

  const { draft }: { draft: MatchDraft } = $props();

  const study = watchStudy(() => {
    const { profile, seats, kind, randomFirst } = draft;
    if (!profile || seats.length < 2 || randomFirst) return undefined;
    return { profile, seats: seats.map((seat) => seatUnder(seat, profile, kind)) };
  }, false);

  const { advantage, outdated, problem, offered } = $derived(study());
  const fair = $derived(outdated || advantage?.wins.length !== draft.seats.length ? undefined : advantage);
  const headStartOf = (seat: number): number => fair?.headStarts[seat] ?? 0;
  const range = (chances: readonly number[]): string =>
    `from ${formatChance(Math.min(...chances), 1)} to ${formatChance(Math.max(...chances), 1)}`;
  const taken = $derived(draft.seats.every(({ headStart = 0 }, seat) => headStart === headStartOf(seat)));

  function toggle(): void {
    const give = !taken;
    draft.seats.forEach((seat, index) => (seat.headStart = give ? headStartOf(index) : 0));
  }
</script>

{#if fair?.headStarts.some(Boolean)}
  {const { seat, points, firstPlayerWins } = $derived(fair.headStart)}
  {const two = $derived(fair.wins.length === 2)}
  <Notice icon={Scale} tone={taken ? 'good' : 'info'}>
    <p class="small" data-testid="fair-start">
      {#if two}
        Between perfect players, the first to throw wins {formatChance(fair.firstPlayerWins, 1)}. A head start of
        {formatPoints(points)} for the {seat === 0 ? 'first' : 'second'} makes that {formatChance(firstPlayerWins, 1)}.
      {:else}
        Between perfect players, the seats win {range(fair.wins)}. Head starts of
        {listed(fair.headStarts.map(formatPoints))}, in this order, make that {range(fair.fairWins)}.
      {/if}
      {#if !fair.exact}<EstimateBadge reason={problem ?? ESTIMATE_REASON} />{/if}
    </p>
    {#if offered}<SolveOffer of={offered} />{/if}
    {#snippet actions()}
      <Button size="small" onclick={toggle}>
        {taken ? 'Start level' : two ? `Give the ${formatPoints(points)}` : 'Give them'}
      </Button>
    {/snippet}
  </Notice>
{/if}
