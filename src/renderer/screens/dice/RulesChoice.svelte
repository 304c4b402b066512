<script lang="ts">
  import Select from '../../ui/Select.svelte';
  import { box } from '../../match/dice/box.svelte';

  const { disabled = false }: { disabled?: boolean } = $props();
</script>

<Select
  label="Under the rules"
  options={box.loadedRules.map(({ id, profile }) => ({ value: id, label: profile.name }))}
  value={box.rules?.id ?? ''}
  {disabled}
  onchange={(id) => (box.rulesId = id)}
/>
