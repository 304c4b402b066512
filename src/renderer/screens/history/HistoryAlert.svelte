<!-- @component Speaks up, on any screen, when the history cannot be used. -->
<script lang="ts">
  import type { Problem } from '../../../shared/model/result';
  import { api } from '../../shell/api.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { toastError } from '../../ui/toasts.svelte';

  let problem = $state.raw<Problem | null>(null);

  async function check(): Promise<void> {
    const answer = await api.history.trouble();
    problem = answer.ok ? answer.value : answer.error;
  }

  function close(): void {
    problem = null;
  }

  void check();
  $effect(() =>
    api.history.onTrouble(({ code, message }) => (code === 'history-damaged' ? check() : toastError(message))),
  );
</script>

{#if problem}
  {#await import('../../match/history/Trouble.svelte') then { default: Trouble }}
    <Dialog title="The match history cannot be used" width="medium" onclose={close}>
      {#if problem}<Trouble {problem} onretry={check} onleave={close} />{/if}
    </Dialog>
  {/await}
{/if}
