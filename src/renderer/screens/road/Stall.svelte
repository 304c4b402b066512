<!-- @component What the pedlar sells, or what he would buy from the player's bag. -->
<script lang="ts">
  import type { Road, Ware } from '../../../shared/model/road';
  import { badgeEffect } from '../../../shared/text/badgeWords';
  import ItemPicture from '../../match/solo/ItemPicture.svelte';
  import { groschen, itemName } from '../../match/solo/roadWords';
  import { api, succeeded } from '../../shell/api.svelte';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { choose } from '../../ui/questions.svelte';

  const { road, type, ontraded }: { road: Road; type: 'purchase' | 'sale'; ontraded: () => void } = $props();

  const buying = $derived(type === 'purchase');
  const kinds = $derived([...Map.groupBy(buying ? road.pedlar : road.bag, ({ id }) => id).values()]);

  /** Asked first, since the pedlar gives back only half, and a second click would land on the next ware. */
  async function trade(ware: Ware): Promise<void> {
    const { id, price } = ware;
    const agreed = await choose({
      title: `${buying ? 'Buy' : 'Sell'}: ${itemName(ware)}`,
      message: `That leaves ${groschen(road.purse + (buying ? -price : price))} in your purse.`,
      answers: [
        { value: false, label: 'Cancel' },
        { value: true, label: `${buying ? 'Pay' : 'Take'} ${groschen(price)}`, variant: 'primary' },
      ],
    });
    if (!agreed) return;
    await succeeded(api.road.trade({ player: road.player, type, ware: id, price }));
    ontraded();
  }
</script>

<Panel
  title={buying ? 'The pedlar' : 'Your bag'}
  subtitle={road.inPlay
    ? 'Trade waits until your match is over.'
    : buying
      ? 'A die is priced by what it adds to a turn. Better ones come further up the road.'
      : 'The pedlar pays half.'}
>
  {#each kinds as alike (alike[0]?.id)}
    {const ware = $derived(alike[0]!)}
    <div class="ware">
      <ItemPicture item={ware} />
      <p class="grow small">
        <strong>{itemName(ware)}{alike.length > 1 ? ` × ${alike.length}` : ''}</strong><br />
        <span class="muted">
          {'badge' in ware ? badgeEffect(ware.badge) : `Adds about ${ware.worth} points to a turn.`}
        </span>
      </p>
      <Button
        size="small"
        disabled={road.inPlay !== null || (buying && ware.price > road.purse)}
        onclick={() => trade(ware)}
      >
        {buying ? 'Buy' : 'Sell'} <span class="sr-only">{itemName(ware)}</span> for {ware.price}
      </Button>
    </div>
  {:else}
    <p class="muted">Six ordinary dice, and nothing else yet. Win dice and badges at the tables, or buy them.</p>
  {/each}
</Panel>

<style>
  .ware {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }
</style>
