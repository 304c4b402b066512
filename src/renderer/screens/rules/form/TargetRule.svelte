<script lang="ts">
  import { targetOf, type Profile } from '../../../../shared/model/profile';
  import { formatPoints } from '../../../../shared/text/words';
  import Button from '../../../ui/Button.svelte';
  import { getSession } from '../session.svelte';
  import Rule from './Rule.svelte';
  import Setting from './Setting.svelte';

  const TARGET = ['end', 'target'];
  const USUAL_TARGETS = [2000, 4000, 5000, 10_000];

  const { profile }: { profile: Profile } = $props();
  const session = getSession();
</script>

<Rule path={TARGET}>
  <div class="target">
    <Setting
      path={TARGET}
      step={500}
      help={targetOf(profile) === null ? 'A match of fixed rounds does not use it.' : undefined}
    />
    <div class="row" role="group" aria-label="Usual targets">
      {#each USUAL_TARGETS as target (target)}
        <Button size="small" onclick={() => session.set([TARGET, target])}>{formatPoints(target)}</Button>
      {/each}
    </div>
  </div>
</Rule>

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
</style>
