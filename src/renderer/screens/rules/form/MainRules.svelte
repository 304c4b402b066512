<!-- @component The four rules that people change most. -->
<script lang="ts">
  import type { Profile } from '../../../../shared/model/profile';
  import { formatPoints, numberWord } from '../../../../shared/text/words';
  import Button from '../../../ui/Button.svelte';
  import Die from '../../../ui/Die.svelte';
  import { getSession } from '../session.svelte';
  import PlainRule from './PlainRule.svelte';
  import Rule from './Rule.svelte';
  import Setting from './Setting.svelte';

  const TARGET = ['end', 'target'];
  const USUAL_TARGETS = [2000, 4000, 5000, 10_000];

  const { profile }: { profile: Profile } = $props();
  const session = getSession();
</script>

<Rule path={TARGET}>
  <div class="target">
    <Setting path={TARGET} step={500} />
    <div class="row" role="group" aria-label="Usual targets">
      {#each USUAL_TARGETS as target (target)}
        <Button size="small" onclick={() => session.set([TARGET, target])}>{formatPoints(target)}</Button>
      {/each}
    </div>
  </div>
</Rule>
<PlainRule path={['end', 'mode']} />
<PlainRule path={['turn', 'hotDice']} label="When all {numberWord(profile.dice)} dice have scored" />
<Rule path={['devilsHead', 'enabled']}>
  <div class="head">
    <Setting path={['devilsHead', 'enabled']} />
    <Die face="D" size="2.8rem" dimmed={!profile.devilsHead.enabled} decorative />
  </div>
</Rule>
{#if profile.devilsHead.enabled}
  <div class="details columns">
    <PlainRule path={['devilsHead', 'dice']} max={profile.dice} />
    <PlainRule path={['devilsHead', 'minRealDice']} />
    <div class="across"><PlainRule path={['devilsHead', 'joins']} /></div>
  </div>
{/if}

<style>
  .target {
    position: relative;

    .row {
      margin-top: var(--space-2);
    }

    @container (width >= 29rem) {
      .row {
        position: absolute;
        top: 1.9rem;
        left: 9.75rem;
        margin: 0;
      }
    }
  }

  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-4);
  }

  .details {
    --column: 19rem;
    padding: var(--space-4);
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }

  .across {
    grid-column: 1 / -1;
  }
</style>
