<script lang="ts">
  import { targetOf, type Profile } from '../../../../shared/model/profile';
  import type { Consequences } from '../../../../shared/protocol/channels/editor';
  import EstimateBadge from '../../../ui/EstimateBadge.svelte';
  import Stat from '../../../ui/Stat.svelte';
  import { figuresOf } from './headlineFigures';

  const { profile, now, before }: { profile: Profile; now: Consequences; before?: Consequences } = $props();
</script>

<div class="figures">
  {#each figuresOf(profile) as { label, valueOf } (label)}
    {const was = $derived(
      before && (valueOf(before) === valueOf(now) ? 'as it was' : `was ${valueOf(before).toLowerCase()}`),
    )}
    <Stat {label} value={valueOf(now)} note={was} />
  {/each}
</div>
{#if now.meanTurn === null}
  <p class="small">A turn can go on for ever with no risk, so it has no mean. The rules can still be played.</p>
{:else if now.atLeast}
  <p class="small">A turn has so little risk that it was cut short. Its true mean is higher.</p>
{:else if !now.exact || (now.length?.exact === false && targetOf(profile) !== null)}
  <p class="small">
    <EstimateBadge />
    {now.exact
      ? 'The turns to the target cannot be followed exactly under these rules.'
      : 'These rules are too fine-grained to work out exactly.'}
  </p>
{/if}

<style>
  .figures {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-3);
  }
</style>
