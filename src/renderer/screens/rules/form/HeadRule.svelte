<script lang="ts">
  import type { Profile } from '../../../../shared/model/profile';
  import Die from '../../../ui/Die.svelte';
  import PlainRule from './PlainRule.svelte';
  import Rule from './Rule.svelte';
  import Setting from './Setting.svelte';

  const { profile }: { profile: Profile } = $props();
</script>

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
