<script lang="ts">
  import type { Rules } from '../../../shared/protocol/channels/profiles';
  import { messageOf, orRefuse } from '../../../shared/model/result';
  import { api } from '../../shell/api.svelte';
  import { href } from '../../shell/router.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Page from '../../ui/Page.svelte';
  import PrintButtons from '../../ui/PrintButtons.svelte';
  import Scroller from '../../ui/Scroller.svelte';
  import RuleSheet from './RuleSheet.svelte';
  import { profileOf } from './sharing';

  const { id, draft }: { id: string; draft?: string } = $props();
  const loading = $derived(load());

  async function load(): Promise<Rules> {
    const profile = await profileOf(id, Boolean(draft));
    return { profile, card: orRefuse(await api.match.describe(profile)) };
  }
</script>

<div class="screen">
  <Page
    title="Rule sheet"
    subtitle="One page, for the table or the lid of the box."
    back={{ href: draft ? href('rules', id) : href('rules'), label: 'Back' }}
  >
    {#snippet actions()}
      {#await loading then { profile }}<PrintButtons name={profile.name} />{:catch}{/await}
    {/snippet}
    {#await loading then rules}
      <Scroller label="The rule sheet"><RuleSheet {...rules} /></Scroller>
    {:catch error}
      <Notice tone="bad">{messageOf(error)}</Notice>
    {/await}
  </Page>
</div>

<style>
  @media print {
    .screen :global(.page) {
      padding: 0;
    }

    .screen :global(.page > header) {
      display: none;
    }
  }
</style>
