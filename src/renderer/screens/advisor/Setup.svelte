<script lang="ts">
  import type { TavernTable } from '../../../shared/model/badge';
  import { MAX_POINTS } from '../../../shared/model/profile';
  import { capitalised, formatPoints } from '../../../shared/text/words';
  import Button from '../../ui/Button.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Select from '../../ui/Select.svelte';
  import Switch from '../../ui/Switch.svelte';
  import type { Option } from '../../ui/types';
  import { badgeBox } from '../../match/dice/badgeBox.svelte';
  import { box } from '../../match/dice/box.svelte';
  import { SIDES, type AdvisorForm } from './AdvisorForm.svelte';
  import BadgeChoice from './BadgeChoice.svelte';

  const { form }: { form: AdvisorForm } = $props();

  const { profile, fields, tavernTable } = $derived(form);
  const plainTables = $derived(badgeBox.tables.filter(({ tier }) => !tier));
  const withBadges = $derived(box.allRules.find(({ id }) => id === 'tavern-badges'));

  function optionOf({ name, target, tier }: TavernTable): Option<string> {
    const group = tier ? `${capitalised(tier)} badges` : 'No badges';
    return { value: name, label: `${name}, to ${formatPoints(target)}`, group };
  }
</script>

<Select
  label="Rules"
  options={box.allRules.map(({ id, profile }) => ({ value: id, label: profile.name }))}
  value={form.profileId}
  onchange={(id) => form.chooseRules(id)}
/>
{#if profile?.badges}
  <Select
    label="Table"
    options={[{ value: '', label: 'Any table' }, ...badgeBox.tables.map(optionOf)]}
    value={tavernTable?.name ?? ''}
    onchange={(name) => form.chooseTable(name)}
  />
  {#if tavernTable?.tier !== null}
    {#each SIDES as side (side)}<BadgeChoice {form} {side} />{/each}
  {/if}
{/if}
{#if fields?.target !== null}
  <div class="stack target">
    <NumberField
      label="Playing to"
      min={1}
      max={MAX_POINTS}
      step={500}
      value={form.target}
      onchange={(to) => (form.target = to)}
    />
    {#if !profile?.badges}
      <div class="row" role="group" aria-label="Usual targets">
        {#each plainTables as { name, target } (name)}
          <Button size="small" title={name} onclick={() => (form.target = target)}>{formatPoints(target)}</Button>
        {/each}
      </div>
    {/if}
  </div>
{/if}
{#if profile?.loadedDice}
  {const options = $derived(box.setOptions(profile).with(0, { value: '', label: 'Ordinary dice' }))}
  {#each ['Your set', 'Their set'] as label, side (side)}
    <Select
      {label}
      {options}
      value={options.find(({ value }) => value === form.sets[side])?.value ?? ''}
      onchange={(id) => (form.sets[side] = id || null)}
    />
  {/each}
{/if}
{#if fields?.order}
  <Switch label="You threw first" checked={form.position.wentFirst} onchange={(on) => (form.position.wentFirst = on)} />
{/if}
<div class="row">
  <Button onclick={() => form.newMatch()}>Reset the scores</Button>
  {#if withBadges && profile?.loadedDice && !profile.badges}
    <Button variant="ghost" onclick={() => form.chooseRules(withBadges.id)}>Playing with badges?</Button>
  {/if}
</div>

<style>
  .target {
    --gap: var(--space-2);

    .row {
      gap: var(--space-1);
    }
  }
</style>
