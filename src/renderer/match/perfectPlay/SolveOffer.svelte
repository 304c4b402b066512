<!-- @component Beside figures that are estimates: how far their solve has come, or the offer of one that takes minutes. -->
<script lang="ts">
  import type { Solvable } from '../../../shared/protocol/channels/perfectPlay';
  import { formatChance } from '../../../shared/text/words';
  import { api, succeeded } from '../../shell/api.svelte';
  import { Latest } from '../../shell/latest.svelte';
  import Button from '../../ui/Button.svelte';
  import ProgressBar from '../../ui/ProgressBar.svelte';

  const { of }: { of: Solvable } = $props();

  const LOOK_EVERY_MS = 700;

  const asked = $derived(JSON.stringify(of));
  const status = new Latest(() => api.perfectPlay.status(JSON.parse(asked) as Solvable), api.coach.onSolved);
  const now = $derived(status.value);

  $effect(() => {
    if (now?.state !== 'solving' && now?.state !== 'unsolved') return;
    const timer = setTimeout(() => status.refresh(), LOOK_EVERY_MS);
    return (): void => clearTimeout(timer);
  });

  async function begin(): Promise<void> {
    await succeeded(api.perfectPlay.beginLong(JSON.parse(asked) as Solvable));
    status.refresh();
  }
</script>

{#if now?.state === 'long'}
  <div class="offer small" data-hands-back>
    <span>{now.reason}</span>
    <Button size="small" onclick={begin}>Work it out</Button>
  </div>
{:else if now?.state === 'solving'}
  <div class="offer small" data-hands-back>
    <span class="progress">
      Working out perfect play: {formatChance(now.share)}
      <ProgressBar label="Working out perfect play" value={now.share} />
    </span>
    {#if now.long}<Button size="small" onclick={() => api.perfectPlay.stopLong()}>Stop</Button>{/if}
  </div>
{/if}

<style>
  .offer {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);

    > :global(.button) {
      flex: none;
    }
  }

  .progress {
    display: grid;
    flex: 1;
    gap: var(--space-1);
  }
</style>
