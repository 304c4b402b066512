<script lang="ts">
  import type { FarklePenalty } from '../../../../shared/model/profile';
  import Switch from '../../../ui/Switch.svelte';
  import { getSession } from '../session.svelte';
  import Rule from './Rule.svelte';
  import Setting from './Setting.svelte';

  const PATH = ['turn', 'farklePenalty'];

  const { penalty }: { penalty: FarklePenalty | null } = $props();
  const session = getSession();
  let remembered: FarklePenalty = { after: 3, points: 500, floor: 0 };

  function turn(on: boolean): void {
    remembered = penalty ?? remembered;
    session.set([PATH, on ? remembered : null]);
  }
</script>

<Rule path={PATH}>
  {#snippet children(words)}
    <div data-key="turn.farklePenalty"><Switch {...words} checked={penalty !== null} onchange={turn} /></div>
    {#if penalty}
      <Setting path={[...PATH, 'after']} />
      <div class="columns" style:--column="13rem">
        <Setting path={[...PATH, 'points']} />
        <Setting path={[...PATH, 'floor']} step={500} />
      </div>
    {/if}
  {/snippet}
</Rule>
