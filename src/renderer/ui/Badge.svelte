<script lang="ts">
  import type { Snippet } from 'svelte';
  import { toneColours } from './tones';
  import type { Icon as IconType, Tone } from './types';

  interface Props {
    tone?: Tone;
    icon?: IconType;
    /** A tooltip. */
    title?: string;
    children: Snippet;
  }

  const { tone = 'neutral', icon: Icon, title, children }: Props = $props();
  const { ink, ground } = $derived(toneColours(tone));
</script>

<span class="badge" {title} style:color={ink} style:background={ground}>
  {#if Icon}<Icon />{/if}
  {@render children()}
</span>

<style>
  .badge {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.3em;
    width: fit-content;
    padding: 0.12em 0.65em;
    border-radius: 1em;
    font: 650 var(--text-xs) / 1.5 var(--font-body);
    vertical-align: middle;
    white-space: nowrap;
  }
</style>
