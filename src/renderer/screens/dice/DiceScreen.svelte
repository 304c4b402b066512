<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { api } from '../../shell/api.svelte';
  import { href, navigate } from '../../shell/router.svelte';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import Badges from './badges/Badges.svelte';
  import BestSix from './bestSix/BestSix.svelte';
  import { box } from '../../match/dice/box.svelte';
  import Collection from './box/Collection.svelte';
  import Sets from './sets/Sets.svelte';
  import UnreadableBox from './UnreadableBox.svelte';
  import WhichBadge from './whichBadge/WhichBadge.svelte';

  const { tab }: { tab?: string } = $props();

  const tabs = [
    { value: 'box', label: 'Your dice' },
    { value: 'sets', label: 'Sets' },
    { value: 'best', label: 'The best six' },
    { value: 'badges', label: 'Badges' },
    { value: 'which', label: 'Which badge?' },
  ];
  const shown = $derived(tabs.find(({ value }) => value === tab)?.value ?? 'box');

  void box.open();
</script>

<Page title="Dice box" subtitle="Collect loaded dice and badges, and find out which to bring to the table.">
  {#snippet actions()}<Button icon={Lightbulb} href={href('advisor')}>Side-by-side advisor</Button>{/snippet}
  {#if box.problem}
    <UnreadableBox name="dice box" problem={box.problem} reopen={() => box.open()} startAfresh={api.dice.startAfresh} />
  {:else if box.ready}
    <Tabs label="Dice box" {tabs} value={shown} onchange={(to) => navigate(href('dice', to), { replace: true })}>
      {#if shown === 'box'}<Collection />{:else if shown === 'sets'}<Sets />{:else if shown === 'badges'}<Badges
        />{:else if shown === 'which'}<WhichBadge />{:else}<BestSix />{/if}
    </Tabs>
  {/if}
</Page>
