<!-- @component What the pedlar sells, or what he would buy from the player's bag. -->
<script lang="ts">
  import type { Road, Ware } from '../../../shared/model/road';
  import { badgeEffect } from '../../../shared/text/badgeWords';
  import ItemPicture from '../../match/solo/ItemPicture.svelte';
  import { groschen, itemName } from '../../match/solo/roadWords';
  import { api, succeeded } from '../../shell/api.svelte';
  import Button from '../../ui/Button.svelte';
  import { choose } from '../../ui/questions.svelte';

  const { road, type, ontraded }: { road: Road; type: 'purchase' | 'sale'; ontraded: () => void } = $props();

  const buying = $derived(type === 'purchase');
  const verb = $derived(buying ? 'Buy' : 'Sell');
  const kinds = $derived([...Map.groupBy(buying ? road.pedlar : road.bag, ({ id }) => id).values()]);

  /** Asked first, since the pedlar gives back only half, and a second click would land on the next ware. */
  async function trade(ware: Ware): Promise<void> {
    const { id, price } = ware;
    const { player } = road;
    const agreed = await choose({
      title: `${verb} the ${itemName(ware)}?`,
      message: `That leaves ${groschen(road.purse + (buying ? -price : price))} in your purse.`,
      answers: [
        { value: false, label: 'Cancel' },
        { value: true, label: `${buying ? 'Pay' : 'Take'} ${groschen(price)}`, variant: 'primary' },
      ],
    });
    if (!agreed) return;
    await succeeded(api.road.trade({ player, type, ware: id, price }));
    ontraded();
  }
</script>

<ul class="plain-list">
  {#each kinds as alike (alike[0]?.id)}
    {const ware = $derived(alike[0]!)}
    <li class="themed">
      <ItemPicture item={ware} size="2.3rem" />
      <p class="grow small">
        <strong>{itemName(ware)}{!buying && alike.length > 1 ? ` × ${alike.length}` : ''}</strong>
        <span class="muted">
          {'badge' in ware ? badgeEffect(ware.badge) : `About ${ware.worth} more a turn.`}
          {#if buying && 'die' in ware}{alike.length} left.{/if}
        </span>
      </p>
      <Button
        size="small"
        aria-label="{verb} for {ware.price}: {itemName(ware)}"
        disabled={road.inPlay !== null || (buying && ware.price > road.purse)}
        onclick={() => trade(ware)}
      >
        {verb} for {ware.price}
      </Button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(21rem, 100%), 1fr));
    gap: var(--space-2);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--text);

    :global(.button) {
      flex: none;
    }
  }

  p {
    display: grid;
    line-height: 1.3;
  }

  .muted {
    font-size: var(--text-xs);
  }
</style>
