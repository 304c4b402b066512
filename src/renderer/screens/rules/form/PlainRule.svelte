<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Rule from './Rule.svelte';
  import Setting from './Setting.svelte';

  const setting: ComponentProps<typeof Setting> = $props();
</script>

<Rule path={setting.path} onchange={setting.onchange}><Setting {...setting} /></Rule>
