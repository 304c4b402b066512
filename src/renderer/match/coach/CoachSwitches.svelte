<script lang="ts">
  import { changeSettings, settings } from '../../shell/settings.svelte';
  import Switch from '../../ui/Switch.svelte';

  /** `explained` adds a line of help to each. A player `alone` has no chance of winning to show. */
  const { explained = false, alone = false }: { explained?: boolean; alone?: boolean } = $props();
</script>

{#if !alone}
  <Switch
    label="Win bar"
    help={explained ? "Shows each player's chance of winning, after every throw." : undefined}
    checked={settings.winBar}
    onchange={(winBar) => changeSettings({ winBar })}
  />
{/if}
<Switch
  label="Tutor"
  help={explained ? 'Speaks up before a costly move, and shows you a better one.' : undefined}
  checked={settings.tutor}
  onchange={(tutor) => changeSettings({ tutor })}
/>
