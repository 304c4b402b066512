<!-- @component The race, in which each side's score is typed. -->
<script lang="ts">
  import { MAX_POINTS } from '../../../shared/model/profile';
  import { formatPoints } from '../../../shared/text/words';
  import NumberField from '../../ui/NumberField.svelte';
  import ProgressBar from '../../ui/ProgressBar.svelte';
  import { seatColour } from '../../ui/seatColours';
  import type { AdvisorForm } from './AdvisorForm.svelte';

  const { form, compact }: { form: AdvisorForm; compact: boolean } = $props();

  const { position, profile, target } = $derived(form);
  const penalty = $derived(profile?.turn.farklePenalty);
</script>

<div class={['scores', { compact }]}>
  {#each ['Your', 'Their'] as whose, side (side)}
    {const score = $derived(position.scores[side] ?? 0)}
    <div class="side">
      <div class={['score', { 'their-turn': side === 1 }]}>
        <NumberField
          label="{whose} score"
          min={penalty?.floor ?? 0}
          max={MAX_POINTS}
          step={50}
          value={score}
          onchange={(typed) => form.setScore(side, typed)}
          onfocus={(event) => event.currentTarget.select()}
        />
      </div>
      {#if penalty && penalty.after > 1}
        <NumberField
          label="{whose} Farkles"
          title="In a row"
          min={0}
          max={penalty.after - 1}
          value={position.farkles[side] ?? 0}
          onchange={(count) => (position.farkles[side] = count)}
        />
      {/if}
      {#if !compact}
        <div class="race">
          <span class="small muted">{score < target ? `${formatPoints(target - score)} to go` : 'At the target'}</span>
          <ProgressBar label="{whose} way to the target" value={score / target} colour={seatColour(side)} />
        </div>
      {/if}
    </div>
  {/each}
</div>

<style>
  .scores {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
    gap: 0.8rem;
  }

  .side {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: var(--space-2) var(--space-3);
    padding: var(--space-2) var(--space-3) var(--space-3);
    border-radius: var(--radius-lg);
    background: rgb(20 10 2 / 55%);

    > :global(*) {
      flex: 0 1 7rem;
    }

    > .race {
      display: grid;
      flex: 1 1 6rem;
      gap: var(--space-1);
      padding-bottom: var(--space-1);
    }
  }

  .compact {
    grid-template-columns: 1fr 1fr;
    gap: var(--space-3);

    .side {
      padding: 0;
      background: none;

      > :global(*) {
        flex: 1 1 4rem;
      }
    }
  }
</style>
