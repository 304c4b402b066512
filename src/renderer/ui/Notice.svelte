<!-- @component A message that stays in the page: advice, a warning or an error. -->
<script lang="ts">
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';
  import { toneColours } from './tones';
  import type { Icon as IconType, Tone } from './types';

  interface Props {
    tone?: Tone;
    icon?: IconType;
    actions?: Snippet;
    children: Snippet;
  }

  const { tone = 'info', icon, actions, children }: Props = $props();
  const { ink, ground } = $derived(toneColours(tone));
  const Icon = $derived(icon ?? (tone === 'bad' || tone === 'warn' ? TriangleAlert : Info));
</script>

<div class="notice row" role={tone === 'bad' ? 'alert' : undefined} style:background={ground}>
  <span class="icon" style:color={ink}><Icon /></span>
  <div class="text">{@render children()}</div>
  {@render actions?.()}
</div>

<style>
  .notice {
    padding: 0.6rem 0.8rem;
    border-radius: var(--radius);
    color: var(--text);
    font-size: 0.93rem;
  }

  .icon {
    display: flex;
  }

  .text {
    flex: 1 1 9rem;
    min-width: 0;
  }
</style>
