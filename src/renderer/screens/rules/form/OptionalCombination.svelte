<script lang="ts">
  import type { Pip } from '../../../../shared/model/dice';
  import { type FieldPath, valueAt } from '../../../../shared/model/reading';
  import DiceRow from '../../../ui/DiceRow.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import { getSession } from '../session.svelte';
  import Rule from './Rule.svelte';
  import Setting from './Setting.svelte';

  const { path, faces, usual }: { path: FieldPath; faces: Pip[]; usual: number } = $props();
  const session = getSession();
  const points = $derived(Number(valueAt(session.profile, path)));
  let remembered = 0;

  function turn(on: boolean): void {
    if (!on) remembered = points;
    session.set([path, on ? remembered || usual : 0]);
  }
</script>

<Rule {path}>
  {#snippet children({ label, help })}
    <div class="combination">
      <div class="name">
        <Switch {label} help={help.replace(' 0 turns it off.', '')} checked={points > 0} onchange={turn} />
      </div>
      <span class={{ off: points === 0 }}><DiceRow {faces} size="1.35rem" /></span>
      <div class="points"><Setting {path} label="Points for {label.toLowerCase()}" bare /></div>
    </div>
  {/snippet}
</Rule>

<style>
  .combination {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: var(--space-1) var(--space-3);
  }

  .name {
    flex: 1 1 11rem;
  }

  .off {
    opacity: 0.45;
  }

  .points {
    width: 6rem;
  }
</style>
