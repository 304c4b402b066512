<script lang="ts">
  import OpenMatch from './OpenMatch.svelte';
  import PadRoom from './pad/PadRoom.svelte';

  const { id }: { id: string } = $props();
</script>

<OpenMatch {id}>
  {#snippet children(pad)}<PadRoom {pad} />{/snippet}
</OpenMatch>
