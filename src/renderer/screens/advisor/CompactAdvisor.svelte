<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize-2';
  import Settings from '@lucide/svelte/icons/sliders-horizontal';
  import { formatPoints } from '../../../shared/text/words';
  import { api } from '../../shell/api.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import TurnEntry from './TurnEntry.svelte';
  import Setup from './Setup.svelte';
  import { AdvisorForm } from './AdvisorForm.svelte';

  let form = $state.raw<AdvisorForm>();
  let settingUp = $state(false);

  void AdvisorForm.open().then((opened) => (form = opened));
</script>

<svelte:head><title>Advisor</title></svelte:head>

{#if form}
  <div class="compact stack">
    <header>
      <h1 class="truncate grow">{form.profile?.name} to {formatPoints(form.target)}</h1>
      <IconButton
        size="small"
        icon={Settings}
        label="Rules and sets"
        aria-expanded={settingUp}
        onclick={() => (settingUp = !settingUp)}
      />
      <IconButton
        size="small"
        icon={Maximize}
        label="Back to the main window"
        onclick={() => api.advisor.closeCompact()}
      />
    </header>
    {#if settingUp}<Setup {form} />
      <hr />{/if}
    <TurnEntry {form} compact />
  </div>
{/if}

<style>
  .compact {
    --gap: var(--space-2);

    padding: var(--space-2) var(--space-3) var(--space-3);
  }

  header {
    display: flex;
    align-items: center;
  }

  h1 {
    font-size: 1.05rem;
  }
</style>
