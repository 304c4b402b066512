<script lang="ts">
  import type { Consequences } from '../../../shared/api/editor';
  import type { Profile } from '../../../shared/profile';
  import { compareRules } from '../../../shared/ruleWords';
  import { api } from '../../shell/api.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { getSession } from '../session.svelte';
  import AdviceList from './AdviceList.svelte';
  import BankTable from './BankTable.svelte';
  import Headlines from './Headlines.svelte';
  import ScoreChart from './ScoreChart.svelte';

  const { profile, onshow }: { profile: Profile; onshow: (field: string) => void } = $props();
  const session = getSession();

  let shown = $state.raw<{ now: Consequences; before?: Consequences }>();
  let problem = $state('');
  let working = $state(true);

  $effect(() => {
    const { original } = session;
    const changed = original && compareRules(session.shape, original, profile).some((rule) => rule.differs);
    let wanted = true;
    working = true;
    void api.editor.consequences(changed ? [profile, original] : [profile]).then((answer) => {
      if (!wanted) return;
      const [now, before] = answer.ok ? answer.value : [];
      shown = now && { now, before };
      problem = answer.ok ? '' : answer.error.message;
      working = false;
    });
    return (): void => void (wanted = false);
  });
</script>

<div class="stack" aria-busy={working}>
  {#if shown}
    <AdviceList advice={shown.now.advice} {onshow} />
    <Panel>
      <Headlines {...shown} />
      <p class="muted small">
        For a player who plays each turn for the most points.
        {#if shown.before}"Was" is for {session.originalName}.{/if}
      </p>
    </Panel>
    <Panel title="What a turn scores"><ScoreChart {...shown} beforeName={session.originalName} /></Panel>
    <Panel title="When to bank" subtitle="By the dice that you would throw next."><BankTable {...shown} /></Panel>
  {:else if problem}
    <Notice tone="bad">{problem}</Notice>
  {:else}
    <p class="muted">Working it out…</p>
  {/if}
</div>

<style>
  /* Figures that are slow to come fade, so that old ones are not taken for new. */
  [aria-busy='true'] {
    opacity: 0.5;
    transition: opacity 200ms 300ms;
  }
</style>
