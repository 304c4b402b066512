<!-- @component The sets of one face that have a score of their own. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { PIPS } from '../../../../shared/model/dice';
  import type { Profile } from '../../../../shared/model/profile';
  import { type FieldPath, shapeAt, valueAt } from '../../../../shared/model/reading';
  import Button from '../../../ui/Button.svelte';
  import DiceRow from '../../../ui/DiceRow.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import Select from '../../../ui/Select.svelte';
  import { getSession } from '../session.svelte';
  import { exampleOf } from './examples';
  import Rule from './Rule.svelte';
  import Setting from './Setting.svelte';

  const PATH = ['scoring', 'ofAKind'];
  const USUAL_POINTS = 1000;

  const { profile }: { profile: Profile } = $props();
  const session = getSession();
  const sets = [4, 5, 6].flatMap((count) =>
    PIPS.map((pip) => {
      const path = [...PATH, String(count), String(pip)];
      return { path, value: path.join('.'), label: shapeAt(session.shape, path).title ?? '' };
    }),
  );
  const scored = $derived(sets.filter(({ path }) => valueAt(profile, path) !== undefined));
  const free = $derived(sets.filter((set) => !scored.includes(set)));
  let picked = $state('');
  const next = $derived(free.find(({ value }) => value === picked) ?? free[0]);

  /** The last of its count takes the count's key with it. */
  function remove(path: FieldPath): void {
    const count = path.slice(0, -1);
    session.set([Object.keys(valueAt(profile, count) ?? {}).length > 1 ? path : count, undefined]);
  }
</script>

<Rule path={PATH}>
  {#snippet children({ label, help })}
    {#if next}
      <div class="adder" data-key="scoring.ofAKind">
        <Select {label} {help} options={free} value={next.value} onchange={(value) => (picked = value)} />
        <Button icon={Plus} onclick={() => session.set([next.path, USUAL_POINTS])}>Give it a score</Button>
      </div>
    {/if}
    {#each scored as set (set.value)}
      <div class="row">
        <span class="grow"><DiceRow faces={exampleOf(set.path)} size="1.35rem" /></span>
        <Setting path={set.path} step={100} bare />
        <IconButton icon={Trash2} size="small" label="Remove {set.label}" onclick={() => remove(set.path)} />
      </div>
    {/each}
  {/snippet}
</Rule>

<style>
  .adder {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2);
  }
</style>
