<script lang="ts">
  import { MAX_POINTS } from '../../../../shared/model/profile';
  import { formatPoints } from '../../../../shared/text/words';
  import Button from '../../../ui/Button.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import Select from '../../../ui/Select.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import { box } from '../box.svelte';
  import type { Sheet } from './Sheet.svelte';

  const { sheet }: { sheet: Sheet } = $props();

  const tables = $derived(box.catalogue.games.flatMap((game) => game.tables));
</script>

<Select
  label="Rules"
  options={box.allRules.map(({ id, profile }) => ({ value: id, label: profile.name }))}
  value={sheet.profileId}
  onchange={(id) => sheet.chooseRules(id)}
/>
<div class="stack target">
  <NumberField
    label="Playing to"
    min={1}
    max={MAX_POINTS}
    step={500}
    value={sheet.target}
    onchange={(to) => (sheet.target = to)}
  />
  <div class="row" role="group" aria-label="Usual targets">
    {#each tables as { name, target } (name)}
      <Button size="small" title={name} onclick={() => (sheet.target = target)}>{formatPoints(target)}</Button>
    {/each}
  </div>
</div>
{#if sheet.profile?.loadedDice}
  {const options = $derived(box.setOptions(sheet.profile))}
  {#each ['Your set', 'Their set'] as label, side (side)}
    <Select
      {label}
      {options}
      value={options.find(({ value }) => value === sheet.sets[side])?.value ?? ''}
      onchange={(id) => (sheet.sets[side] = id || null)}
    />
  {/each}
{/if}
{#if sheet.profile?.end.mode === 'equal-turns'}
  <Switch
    label="You threw first"
    checked={sheet.position.wentFirst}
    onchange={(on) => (sheet.position.wentFirst = on)}
  />
{/if}
<div class="row"><Button onclick={() => sheet.newMatch()}>Reset the scores</Button></div>

<style>
  .target {
    --gap: var(--space-2);

    .row {
      gap: var(--space-1);
    }
  }
</style>
