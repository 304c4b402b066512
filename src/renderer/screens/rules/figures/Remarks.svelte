<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import type { Remark } from '../../../../shared/protocol/channels/editor';
  import { fieldName } from '../../../../shared/model/reading';
  import Notice from '../../../ui/Notice.svelte';

  const { advice, onshow }: { advice: readonly Remark[]; onshow: (field: string) => void } = $props();
</script>

{#if advice.length > 0}
  <Notice tone="accent" icon={Lightbulb}>
    <ul class="plain-list stack small" aria-label="Advice" style:--gap="var(--space-2)">
      {#each advice as { path, text }, index (index)}
        <li>{text} <button type="button" onclick={() => onshow(fieldName(path))}>Show the rule</button></li>
      {/each}
    </ul>
  </Notice>
{/if}

<style>
  button {
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font-weight: 600;
    text-decoration: underline;
    text-underline-offset: 0.15em;
  }
</style>
