<script lang="ts">
  import { targetOf, type Profile } from '../../../../shared/model/profile';
  import type { Consequences } from '../../../../shared/protocol/channels/editor';
  import { compareRules } from '../../../../shared/text/ruleWords';
  import { api } from '../../../shell/api.svelte';
  import { Latest } from '../../../shell/latest.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import { getSession } from '../session.svelte';
  import Remarks from './Remarks.svelte';
  import BankTable from './BankTable.svelte';
  import Headlines from './Headlines.svelte';
  import ScoreChart from './ScoreChart.svelte';

  const SLOW_MS = 400;

  const { profile, onshow }: { profile: Profile; onshow: (field: string) => void } = $props();
  const session = getSession();

  const asked = $derived.by(() => {
    const { original } = session;
    const changed = original && compareRules(session.shape, original, profile).some((rule) => rule.differs);
    return changed ? [profile, original] : [profile];
  });
  /** A change in the form gets its first look at once, while its text is still being read back. */
  const newest = $derived((session.problems.length === 0 && session.profile) || profile);
  const first = new Latest(() => api.editor.firstConsequences(newest));
  const figures = new Latest(() => api.editor.consequences(asked));
  const waiting = $derived(figures.waiting || newest !== profile);
  let slow = $state(false);
  /** The last first look stays until the next, so that the figures never step back to older ones. */
  let early = $state.raw<Consequences>();
  const shown = $derived.by(() => {
    const [whole, before] = figures.value ?? [];
    // A chart that is a moment late is less unsettling than one that blinks at every key.
    const late = whole && !slow && early?.pending === 'scores';
    const kept = late && { scores: whole.scores, length: whole.length, advice: whole.advice, pending: undefined };
    const now = early ? { ...early, ...kept } : whole;
    return now && { now, before };
  });

  $effect(() => {
    if (!waiting) early = undefined;
    else if (!first.waiting && first.value) early = first.value;
  });

  $effect(() => {
    slow = false;
    if (!figures.waiting) return;
    const timer = setTimeout(() => (slow = true), SLOW_MS);
    return (): void => clearTimeout(timer);
  });
</script>

<div class="stack" data-consequences data-first={!first.waiting || !waiting} aria-busy={waiting}>
  {#if slow && shown && !shown.now.pending}<p class="slow small">Working it out…</p>{/if}
  {#if shown}
    <Remarks advice={shown.now.advice} {onshow} />
    <Panel>
      <Headlines {profile} {...shown} />
      <p class="muted small">
        Averages for one player who plays for points{targetOf(profile) === null ? '' : ', and for a race between two'}.
        {#if shown.before}"Was" is for {session.originalName}.{/if}
      </p>
    </Panel>
    <Panel title="What a turn scores"><ScoreChart {...shown} beforeName={session.originalName} /></Panel>
    <Panel title="When to bank" subtitle="By the dice that you would throw next."><BankTable {...shown} /></Panel>
  {:else if figures.problem}
    <Notice tone="bad">{figures.problem.message}</Notice>
  {:else}
    <p class="muted">Working it out…</p>
  {/if}
</div>

<style>
  /* Shown only when figures are slow to come, so that old ones are not taken for new. It takes up no room. */
  .slow {
    position: sticky;
    top: 0;
    z-index: 1;
    height: 2rem;
    margin-bottom: calc(-2rem - var(--space-3));
    border-radius: var(--radius);
    background: var(--info-soft);
    color: var(--info);
    line-height: 2rem;
    text-align: center;
  }
</style>
