<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { api, orToast } from '../../shell/api.svelte';
  import { href, navigate } from '../../shell/router.svelte';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Page from '../../ui/Page.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import BestSix from './bestSix/BestSix.svelte';
  import { box } from '../../match/dice/box.svelte';
  import Collection from './box/Collection.svelte';
  import Sets from './sets/Sets.svelte';

  const { tab }: { tab?: string } = $props();

  const tabs = [
    { value: 'box', label: 'Your dice' },
    { value: 'sets', label: 'Sets' },
    { value: 'best', label: 'The best six' },
  ];
  const shown = $derived(tabs.find(({ value }) => value === tab)?.value ?? 'box');

  void box.open();

  async function startAfresh(): Promise<void> {
    const kept = await orToast(api.dice.startAfresh());
    if (kept) toast(`The old file is kept as ${kept}`);
  }
</script>

<Page title="Dice box" subtitle="Collect loaded dice, make your own, and find out which to bring to the table.">
  {#snippet actions()}<Button icon={Lightbulb} href={href('advisor')}>Side-by-side advisor</Button>{/snippet}
  {#if box.problem}
    <Notice tone="bad">
      The dice box cannot be read, and has been left as it is. {box.problem}
      {#snippet actions()}
        <Button size="small" onclick={() => box.open()}>Read it again</Button>
        <Button size="small" onclick={startAfresh}>Keep the file and start afresh</Button>
      {/snippet}
    </Notice>
  {:else if box.ready}
    <Tabs label="Dice box" {tabs} value={shown} onchange={(to) => navigate(href('dice', to), { replace: true })}>
      {#if shown === 'box'}<Collection />{:else if shown === 'sets'}<Sets />{:else}<BestSix />{/if}
    </Tabs>
  {/if}
</Page>
