<script lang="ts">
  import { getSession } from '../session.svelte';
  import TextSetting from './TextSetting.svelte';

  const { labels }: { labels: readonly string[] } = $props();
  const session = getSession();
</script>

<div class="labels" data-key="faces[0]">
  {#each labels as label, place (place)}
    <TextSetting
      shape={{ title: `For the ${place + 1}`, minLength: 1, maxLength: 2 }}
      value={label}
      onchange={(typed) => session.set([['faces', place], typed])}
    />
  {/each}
</div>

<style>
  .labels {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-2);

    @container (width >= 36rem) {
      grid-template-columns: repeat(6, minmax(0, 1fr));
    }
  }
</style>
