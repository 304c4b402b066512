<!-- @component The replay's scrubber, its buttons and its keys. -->
<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import ChevronsLeft from '@lucide/svelte/icons/chevrons-left';
  import ChevronsRight from '@lucide/svelte/icons/chevrons-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import type { ReplayPoint, Timeline } from '../../../shared/model/review';
  import Button from '../../ui/Button.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Slider from '../../ui/Slider.svelte';

  interface Props {
    timeline: Timeline;
    position: ReplayPoint;
    playing: boolean;
    /** Stops playing, and goes there. */
    onseek: (position: ReplayPoint) => void;
    ontoggle: () => void;
  }

  const { timeline, position, playing, onseek, ontoggle }: Props = $props();

  const last = $derived(timeline.captions.length - 1);
  const back = $derived([
    { key: 'Home', icon: ChevronFirst, label: 'To the start (Home)', to: 0 },
    {
      key: 'PageUp',
      icon: ChevronsLeft,
      label: 'One turn back (Page Up)',
      to: timeline.turnEnds.findLast((end) => end < position) ?? 0,
    },
    { key: 'ArrowLeft', icon: ChevronLeft, label: 'One move back (←)', to: Math.max(0, position - 1) },
  ]);
  const on = $derived([
    { key: 'ArrowRight', icon: ChevronRight, label: 'One move on (→)', to: Math.min(last, position + 1) },
    {
      key: 'PageDown',
      icon: ChevronsRight,
      label: 'One turn on (Page Down)',
      to: timeline.turnEnds.find((end) => end > position) ?? last,
    },
    { key: 'End', icon: ChevronLast, label: 'To the end (End)', to: last },
  ]);

  function onkeydown(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || target.closest('dialog')) return;
    const jump = [...back, ...on].find(({ key }) => key === event.key);
    const toggles = event.key === ' ' && !target.closest('button, a');
    if (!jump && !toggles) return;
    event.preventDefault();
    if (jump) onseek(jump.to);
    else ontoggle();
  }
</script>

<svelte:window {onkeydown} />

{#snippet jumps(list: typeof back)}
  {#each list as { key, icon, label, to } (key)}
    <IconButton
      {icon}
      {label}
      data-repeats
      aria-keyshortcuts={key}
      aria-disabled={to === position}
      onclick={() => onseek(to)}
    />
  {/each}
{/snippet}

<div class="transport">
  <div class="row buttons">
    {@render jumps(back)}
    <Button variant="primary" icon={playing ? Pause : Play} aria-keyshortcuts="Space" onclick={ontoggle}>
      {playing ? 'Pause' : 'Play'}
    </Button>
    {@render jumps(on)}
  </div>
  <div class="scrubber">
    <Slider
      label="Move"
      hideLabel
      value={position}
      max={last}
      format={(move) => `${move} of ${last}`}
      onchange={onseek}
    />
  </div>
</div>

<style>
  .transport {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-2) var(--space-4);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: rgb(0 0 0 / 30%);
  }

  .buttons {
    gap: var(--space-1);
  }

  .scrubber {
    flex: 1 1 11rem;
  }
</style>
