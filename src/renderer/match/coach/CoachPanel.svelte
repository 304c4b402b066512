<!-- @component The coach's part of the panel beside the table. -->
<script lang="ts">
  import type { MatchView } from '../../../shared/model/view';
  import { settings } from '../../shell/settings.svelte';
  import SolveOffer from '../perfectPlay/SolveOffer.svelte';
  import type { TablePlay } from '../play/TablePlay.svelte';
  import type { Coach } from './Coach.svelte';
  import CoachSwitches from './CoachSwitches.svelte';
  import HintList from './HintList.svelte';
  import TutorDialog from './TutorDialog.svelte';
  import WinBar from './WinBar.svelte';

  const { coach, table, landed }: { coach: Coach; table: TablePlay; landed: MatchView } = $props();

  const hint = $derived(coach.hintAt(table));
  const facesPerfect = $derived(landed.seats.some(({ opponent }) => opponent === 'perfect'));
  const alone = $derived(landed.seats.length === 1);
</script>

{#if landed.turn}
  <section class="stack" aria-label="Coach" data-hands-back>
    <div class="row">
      <span class="eyebrow">Coach</span>
      <CoachSwitches {alone} />
    </div>
    {#if settings.winBar && !alone}<WinBar view={landed} />{/if}
    {#if hint}<HintList {hint} withReason={false} onpick={({ decision }) => table.prepare(decision)} />{/if}
    {#if hint || (settings.winBar && !alone) || facesPerfect}<SolveOffer of={{ id: landed.id }} />{/if}
  </section>
{/if}
<p class="sr-only" aria-live="polite">{hint?.reason}</p>
{#if coach.objection}<TutorDialog {...coach.objection} />{/if}

<style>
  section {
    --gap: var(--space-2);

    flex: none;
    padding: var(--space-2) var(--space-1);
    border-block: 1px solid var(--border);
  }

  .row {
    gap: var(--space-1) var(--space-3);
    font-size: var(--text-sm);
  }

  .eyebrow {
    margin-right: auto;

    /* The switches need the room. */
    @media (width < 1200px) {
      display: none;
    }
  }
</style>
