<script lang="ts">
  import { MAX_POINTS } from '../../../shared/model/profile';
  import { formatPoints } from '../../../shared/text/words';
  import Button from '../../ui/Button.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Select from '../../ui/Select.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { box } from '../../match/dice/box.svelte';
  import type { AdvisorForm } from './AdvisorForm.svelte';

  const { form }: { form: AdvisorForm } = $props();

  const tables = $derived(box.catalogue.games.flatMap((game) => game.tables));
</script>

<Select
  label="Rules"
  options={box.allRules.map(({ id, profile }) => ({ value: id, label: profile.name }))}
  value={form.profileId}
  onchange={(id) => form.chooseRules(id)}
/>
<div class="stack target">
  <NumberField
    label="Playing to"
    min={1}
    max={MAX_POINTS}
    step={500}
    value={form.target}
    onchange={(to) => (form.target = to)}
  />
  <div class="row" role="group" aria-label="Usual targets">
    {#each tables as { name, target } (name)}
      <Button size="small" title={name} onclick={() => (form.target = target)}>{formatPoints(target)}</Button>
    {/each}
  </div>
</div>
{#if form.profile?.loadedDice}
  {const options = $derived(box.setOptions(form.profile))}
  {#each ['Your set', 'Their set'] as label, side (side)}
    <Select
      {label}
      {options}
      value={options.find(({ value }) => value === form.sets[side])?.value ?? ''}
      onchange={(id) => (form.sets[side] = id || null)}
    />
  {/each}
{/if}
{#if form.profile?.end.mode === 'equal-turns'}
  <Switch label="You threw first" checked={form.position.wentFirst} onchange={(on) => (form.position.wentFirst = on)} />
{/if}
<div class="row"><Button onclick={() => form.newMatch()}>Reset the scores</Button></div>

<style>
  .target {
    --gap: var(--space-2);

    .row {
      gap: var(--space-1);
    }
  }
</style>
