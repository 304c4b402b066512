<!-- @component What stands before a move's words: the dice that it keeps, or a sign for any other kind of move. -->
<script lang="ts">
  import Award from '@lucide/svelte/icons/award';
  import Dices from '@lucide/svelte/icons/dices';
  import Hand from '@lucide/svelte/icons/hand';
  import Repeat from '@lucide/svelte/icons/repeat';
  import X from '@lucide/svelte/icons/x';
  import type { HintedChoice } from '../../../shared/model/hint';
  import DiceRow from '../../ui/DiceRow.svelte';

  interface Props {
    choice: HintedChoice;
    /** A CSS length. */
    size: string;
    colours?: readonly (string | undefined)[];
  }

  const { choice, size, colours }: Props = $props();
  const { decision, faces, badge } = $derived(choice);
</script>

{#if decision.type === 'keep'}
  <span class="sr-only">Keep</span>
  <DiceRow {faces} {size} {colours} />
{:else}
  {const Sign = $derived(badge ? Award : { change: Repeat, pass: X, take: Hand, decline: Dices }[decision.type])}
  <Sign {size} style="flex: none" aria-hidden="true" />
  {#if badge}<span class="sr-only">Use the badge:</span>{/if}
{/if}
