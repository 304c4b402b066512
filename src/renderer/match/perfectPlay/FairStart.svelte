<!-- @component Offers two players the head start that makes their match fairest. -->
<script lang="ts">
  import Scale from '@lucide/svelte/icons/scale';
  import { formatChance, formatPoints } from '../../../shared/text/words';
  import type { Draft } from '../../screens/newMatch/Draft.svelte';
  import { seatUnder } from '../../screens/newMatch/seats';
  import Button from '../../ui/Button.svelte';
  import EstimateBadge from '../../ui/EstimateBadge.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { watchStudy } from './study.svelte';

  const { draft }: { draft: Draft } = $props();

  const study = watchStudy(() => {
    const { profile, seats, kind, randomFirst } = draft;
    if (!profile || seats.length !== 2 || randomFirst) return undefined;
    return { profile, seats: seats.map((seat) => seatUnder(seat, profile, kind)) };
  }, false);

  const fairness = $derived(study.outdated ? undefined : study.fairness);
  const offer = $derived(fairness?.headStart);
  const headStartOf = (seat: number): number => (seat === offer?.seat ? offer.points : 0);
  const taken = $derived(draft.seats.every(({ headStart = 0 }, seat) => headStart === headStartOf(seat)));

  function toggle(): void {
    const give = !taken;
    draft.seats.forEach((seat, index) => (seat.headStart = give ? headStartOf(index) : 0));
  }
</script>

{#if fairness && offer && offer.points > 0}
  {const points = $derived(formatPoints(offer.points))}
  <Notice icon={Scale} tone={taken ? 'good' : 'info'}>
    <p class="small" data-testid="fair-start">
      Between perfect players, the first to throw wins {formatChance(fairness.firstPlayerWins, 1)}. A head start of
      {points} for the {offer.seat === 0 ? 'first' : 'second'} makes that {formatChance(offer.firstPlayerWins, 1)}.
      {#if !fairness.exact}<EstimateBadge reason={study.problem ?? 'The exact figures are being worked out.'} />{/if}
    </p>
    {#snippet actions()}
      <Button size="small" onclick={toggle}>{taken ? 'Start level' : `Give the ${points}`}</Button>
    {/snippet}
  </Notice>
{/if}
