<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { api } from '../../shell/api.svelte';
  import type { TablePlay } from '../play/TablePlay.svelte';
  import Button from '../../ui/Button.svelte';
  import type { Coach } from './Coach.svelte';

  const { coach, table }: { coach: Coach; table: TablePlay } = $props();
  const hinted = $derived(Boolean(coach.hintAt(table)?.choices[0]?.dice.length));

  $effect(() =>
    api.coach.onSolved(() => {
      if (coach.hintAt(table)?.exact === false && !coach.objection) coach.takeHint(table);
    }),
  );
</script>

<Button
  size="small"
  icon={Lightbulb}
  aria-keyshortcuts="H"
  title={hinted ? 'Pick the hinted dice (H)' : 'Ask the coach for the best move (H)'}
  aria-disabled={!table.deciding}
  aria-busy={coach.thinking}
  onclick={() => coach.hintOrPick(table)}
>
  {hinted ? 'Pick hinted' : 'Hint'}
</Button>
