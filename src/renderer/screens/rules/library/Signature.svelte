<!-- @component The strip of felt that heads a profile's card: its most particular combination, and its Head. -->
<script lang="ts">
  import type { Rules } from '../../../../shared/protocol/channels/profiles';
  import BadgeToken from '../../../ui/BadgeToken.svelte';
  import DiceRow from '../../../ui/DiceRow.svelte';
  import { labelFaces } from '../../../ui/faceLabels';
  import Die from '../../../ui/Die.svelte';

  const { profile, card }: Rules = $props();
  labelFaces(() => profile.faces);

  const combination = $derived(card.combinations.at(-1));
</script>

<div class="felt" aria-hidden="true">
  <DiceRow faces={combination?.faces ?? []} size="1.55rem" />
  <span class="figure truncate grow">{combination?.worth}</span>
  {#if profile.badges}<BadgeToken badge={{ tier: 'gold', effect: 'rethrow' }} size="2.3rem" />{/if}
  {#if profile.devilsHead.enabled && profile.devilsHead.dice > 0}<span class="head">
      <Die face="D" size="1.9rem" decorative />
    </span>{/if}
</div>

<style>
  .felt {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    height: 3.4rem;
    margin: calc(-1 * var(--space-4)) calc(-1 * var(--space-4)) var(--space-1);
    padding-inline: var(--space-4);
    border-radius: calc(var(--radius-lg) - 1px) calc(var(--radius-lg) - 1px) 0 0;
  }

  .head {
    display: flex;
    rotate: 12deg;
  }
</style>
