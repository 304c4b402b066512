<!-- @component Opens a profile for the editor. Saving a copy changes the route, and the editor stays as it is. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { messageOf } from '../../../shared/model/result';
  import { api, succeeded } from '../../shell/api.svelte';
  import { href } from '../../shell/router.svelte';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Page from '../../ui/Page.svelte';
  import { Session } from './session.svelte';
  import Workbench from './Workbench.svelte';

  const { id }: { id: string } = $props();
  let session = $state.raw<Session>();
  let problem = $state('');

  async function open(wanted: string): Promise<void> {
    try {
      const opened = await Session.open(wanted);
      if (wanted === id) [session, problem] = [opened, ''];
    } catch (error) {
      if (wanted === id) [session, problem] = [undefined, messageOf(error)];
    }
  }

  $effect(() => {
    if (id !== untrack(() => session?.id)) void open(id);
  });
</script>

{#if session}
  {#key session}<Workbench {session} />{/key}
{:else if problem}
  <Page title="Rules" back={{ href: href('rules'), label: 'Back to all rules' }}>
    <EmptyState title="These rules cannot be opened" text={problem}>
      <Button onclick={() => succeeded(api.profiles.openFolder())}>Open the folder</Button>
    </EmptyState>
  </Page>
{/if}
