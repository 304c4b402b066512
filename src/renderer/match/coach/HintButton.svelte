<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { api } from '../../shell/api.svelte';
  import type { TablePlay } from '../table/play/TablePlay.svelte';
  import Button from '../../ui/Button.svelte';
  import type { Coach } from './Coach.svelte';

  const { coach, table }: { coach: Coach; table: TablePlay } = $props();

  $effect(() =>
    api.coach.onSolved(() => {
      if (coach.hintAt(table)?.exact === false && !coach.objection) coach.takeHint(table);
    }),
  );

  function onkeydown({ key, ctrlKey, metaKey, altKey, repeat, target }: KeyboardEvent): void {
    if (key.toLowerCase() !== 'h' || ctrlKey || metaKey || altKey || repeat) return;
    if (target instanceof Element && target.closest('dialog, textarea, select, input[type=text]')) return;
    coach.takeHint(table);
  }
</script>

<svelte:window {onkeydown} />

<Button
  size="small"
  icon={Lightbulb}
  aria-keyshortcuts="H"
  title="Ask the coach for the best move (H)"
  aria-disabled={!table.choosing}
  aria-busy={coach.thinking}
  onclick={() => coach.takeHint(table)}
>
  Hint
</Button>
