<!-- @component Offers two players the head start that makes their match fairest. -->
<script lang="ts">
  import Scale from '@lucide/svelte/icons/scale';
  import { formatChance, formatPoints } from '../../../shared/text/words';
  import type { MatchDraft } from './MatchDraft.svelte';
  import { seatUnder } from '../../match/setup/seats';
  import Button from '../../ui/Button.svelte';
  import EstimateBadge from '../../ui/EstimateBadge.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { watchStudy } from '../../match/perfectPlay/study.svelte';

  const { draft }: { draft: MatchDraft } = $props();

  const study = watchStudy(() => {
    const { profile, seats, kind, randomFirst } = draft;
    if (!profile || seats.length !== 2 || randomFirst) return undefined;
    return { profile, seats: seats.map((seat) => seatUnder(seat, profile, kind)) };
  }, false);

  const { advantage, outdated, problem } = $derived(study());
  const offer = $derived(outdated ? undefined : advantage?.headStart);
  const headStartOf = (seat: number): number => (seat === offer?.seat ? offer.points : 0);
  const taken = $derived(draft.seats.every(({ headStart = 0 }, seat) => headStart === headStartOf(seat)));

  function toggle(): void {
    const give = !taken;
    draft.seats.forEach((seat, index) => (seat.headStart = give ? headStartOf(index) : 0));
  }
</script>

{#if advantage && offer && offer.points > 0}
  {const points = $derived(formatPoints(offer.points))}
  <Notice icon={Scale} tone={taken ? 'good' : 'info'}>
    <p class="small" data-testid="fair-start">
      Between perfect players, the first to throw wins {formatChance(advantage.firstPlayerWins, 1)}. A head start of
      {points} for the {offer.seat === 0 ? 'first' : 'second'} makes that {formatChance(offer.firstPlayerWins, 1)}.
      {#if !advantage.exact}<EstimateBadge reason={problem ?? 'The exact figures are being worked out.'} />{/if}
    </p>
    {#snippet actions()}
      <Button size="small" onclick={toggle}>{taken ? 'Start level' : `Give the ${points}`}</Button>
    {/snippet}
  </Notice>
{/if}
