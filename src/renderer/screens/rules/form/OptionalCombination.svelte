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
  const value = $derived(valueAt(session.profile, path));
  /** A full house may be its triple and so much more, in place of a fixed score. */
  const onTriple = $derived(value instanceof Object);
  const on = $derived(value !== 0);
  let remembered: unknown;

  function turn(to: boolean): void {
    if (!to) remembered = value;
    session.set([path, to ? (remembered ?? usual) : 0]);
  }
</script>

<Rule {path}>
  {#snippet children({ label, help })}
    <div class="combination">
      <div class="name">
        <Switch {label} help={help.replace(' 0 turns it off.', '')} checked={on} onchange={turn} />
      </div>
      <span class={{ off: !on }}><DiceRow {faces} size="1.35rem" /></span>
      <div class="points">
        <Setting path={onTriple ? [...path, 'triplePlus'] : path} label="Points for {label.toLowerCase()}" bare />
      </div>
    </div>
    {#if on && path.at(-1) === 'fullHouse'}
      <div class="more">
        <Switch
          label="On top of the triple"
          help="With 250, 4 4 4 2 2 scores the triple's 400, and 250."
          checked={onTriple}
          onchange={(added) => session.set([path, added ? { triplePlus: 250 } : usual])}
        />
      </div>
    {/if}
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

  .more {
    margin-left: 3.15rem;
  }

  .off {
    opacity: 0.45;
  }

  .points {
    width: 6rem;
  }
</style>
