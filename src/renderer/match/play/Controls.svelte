<!-- @component What the picked dice are worth, and the buttons to throw or bank. -->
<script lang="ts">
  import Coins from '@lucide/svelte/icons/coins';
  import Dices from '@lucide/svelte/icons/dices';
  import FastForward from '@lucide/svelte/icons/fast-forward';
  import Repeat from '@lucide/svelte/icons/repeat';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import type { Snippet } from 'svelte';
  import { badgeEffect } from '../../../shared/text/badgeWords';
  import BadgeToken from '../../ui/BadgeToken.svelte';
  import Button from '../../ui/Button.svelte';
  import { isComputersTurn, sceneOf } from '../viewFacts';
  import type { Means } from './means';
  import Selection from './Selection.svelte';
  import type { TablePlay } from './TablePlay.svelte';

  interface Props {
    table: TablePlay;
    rolling?: boolean;
    /** More small buttons, beside "Best dice". */
    tools?: Snippet;
  }

  const { table, rolling = false, tools }: Props = $props();
  const id = $props.id();

  /** Until the dice land, the buttons do not give a Farkle away. */
  const suspense = $derived(rolling && table.selection.length === 0 && !table.readied);
  const thrower = $derived(table.view.seats[sceneOf(table.view)?.seat ?? 0]);
  const waiting = $derived(suspense ? Boolean(thrower?.opponent) : isComputersTurn(table.view));
  const rescuing = $derived(table.rescuing && !suspense && !table.aiming);
  const offer = $derived(suspense ? null : table.offer);
  const worn = $derived(suspense ? table.badgeAt(sceneOf(table.view)?.seat) : table.badge);
  const roll = $derived(suspense ? undefined : table.action('roll'));
  const bank = $derived(table.action('bank'));
</script>

{#snippet key(name: string)}<span class="key" data-key={name} aria-hidden="true"></span>{/snippet}

{#snippet call(means: Means, label: string, shortcut: string)}
  {const badge = $derived(means === 'badge' ? worn?.badge : undefined)}
  <Button
    size="large"
    variant={rescuing ? 'primary' : 'secondary'}
    class={{ call: !rescuing }}
    icon={badge ? undefined : Repeat}
    title={badge && `${badge.name}: ${badgeEffect(badge)}`}
    aria-keyshortcuts={shortcut}
    aria-pressed={table.readied === means}
    aria-disabled={suspense || !table.canUse(means)}
    data-hands-back
    onclick={() => table.ready(means)}
  >
    {#if badge}<BadgeToken {badge} size="1.7rem" />{/if}
    {table.readied === means ? 'Put away' : label}{@render key(shortcut)}
  </Button>
{/snippet}

<div class="controls">
  <div class="selection" data-hands-back>
    <Selection {table} {suspense} id="{id}-why" />
    <Button
      size="small"
      icon={Sparkles}
      aria-keyshortcuts="B"
      title="Pick the best-scoring dice (B)"
      aria-disabled={suspense ? waiting : !table.choosing || table.rescuing}
      onclick={() => table.selectBest()}
    >
      Best dice
    </Button>
    {@render tools?.()}
  </div>
  <div class="actions" role={offer ? 'group' : undefined} aria-label={offer ? 'Piggyback' : undefined}>
    {#if !rescuing}
      <Button
        size="large"
        variant={waiting ? 'secondary' : 'primary'}
        icon={waiting ? FastForward : Dices}
        aria-keyshortcuts="Space"
        aria-disabled={!waiting && roll?.barred !== null}
        aria-describedby="{id}-why"
        data-testid="throw"
        data-repeats={table.hurries || undefined}
        onclick={() => table.act('roll')}
      >
        {#if waiting}{table.stalled ? 'Try again' : 'Hurry along'}{:else}{offer
            ? 'Start afresh'
            : (roll?.label ?? 'Throw')}{/if}
        {@render key('Space')}
      </Button>
    {/if}
    {#if offer}
      <Button size="large" class="bank" aria-keyshortcuts="T" onclick={() => table.take()}>
        {offer.label}{@render key('T')}
      </Button>
    {:else if !rescuing && !table.aiming}
      <Button
        size="large"
        class={bank?.loses ? 'accept' : 'bank'}
        icon={bank?.loses ? undefined : Coins}
        aria-keyshortcuts="Enter"
        aria-disabled={bank?.barred !== null}
        aria-describedby="{id}-why"
        data-testid="bank"
        onclick={() => table.act('bank')}
      >
        {bank?.label ?? 'Bank'}{@render key('Enter')}
      </Button>
    {/if}
    {#if !suspense && table.canUse('chance')}{@render call('chance', 'Second chance', 'C')}{/if}
    {#if worn && !offer}{@render call('badge', 'Use badge', 'U')}{/if}
    {#if rescuing}
      <Button size="large" class="accept" aria-keyshortcuts="F" onclick={() => table.acceptFarkle()}>
        {table.view.turn?.pass?.label}{@render key('F')}
      </Button>
    {/if}
  </div>
</div>

<style>
  .controls {
    display: grid;
    gap: var(--space-2) var(--space-3);
    container-type: inline-size;

    :global(.button.bank) {
      border-color: #8f7c55;
      background: linear-gradient(#fffaf0, #e6d8b8) var(--ivory);
      box-shadow: 0 2px 0 #8f7c55;
      color: var(--ink);
    }

    :global(.button.accept) {
      border-color: #5c0c08;
      background: linear-gradient(#c22a1e, #8d140e) var(--devil);
      color: #fff3df;
    }

    :global(.button.call) {
      flex: 1 1 auto;
      padding-inline: 0.6em;
      border-color: var(--brass);
      font-size: 1rem;
    }

    .actions > :global(.button.button[aria-disabled='true']) {
      border-color: rgb(255 255 255 / 14%);
      background: rgb(0 0 0 / 22%);
      box-shadow: none;
      color: var(--text);
      opacity: 0.6;
    }
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-3);

    > :global(*) {
      flex: 20 1 8.5rem;
    }
  }

  .selection {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    white-space: nowrap;
  }

  .key::after {
    content: attr(data-key);
    display: block;
    margin-left: 0.4em;
    padding: 0.15em 0.45em;
    border: 1px solid;
    border-radius: 0.3em;
    font: 600 0.68rem/1.2 var(--font-body);
    opacity: 0.75;
  }

  @container (width < 36rem) {
    .actions:has(> :global(:nth-child(3))) :global(:not(.call) > .key) {
      display: none;
    }

    .actions > :global(.button.is-large) {
      min-height: 2.6rem;
      padding-inline: 0.5em;
      font-size: 1rem;
    }
  }

  @container (width < 29rem) {
    .key {
      display: none;
    }
  }

  /* On a phone the words need the whole width. */
  @container room (width < 32rem) and (orientation: portrait) {
    .selection {
      flex-wrap: wrap;
      justify-content: end;
      row-gap: 0;

      > :global(:first-child) {
        flex-basis: 100%;
      }
    }
  }
</style>
