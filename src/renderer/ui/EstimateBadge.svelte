<script lang="ts">
  import EqualApproximately from '@lucide/svelte/icons/equal-approximately';
  import Badge from './Badge.svelte';

  const { reason = 'This figure is estimated, not exact.' }: { reason?: string } = $props();
</script>

<Badge tone="info" icon={EqualApproximately} title={reason}>Estimate</Badge>
