<!-- @component Above the table: who this guest is, whether the line is up, and the signal of their turn. -->
<script lang="ts">
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { personCalled, personToPlay, samePerson } from '../../shared/model/people';
  import type { MatchView } from '../../shared/model/view';
  import { tumbleMs } from '../match/pace';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import { link } from './link.svelte';
  import SeatDialog from './SeatDialog.svelte';
  import { signalTurn } from './signal';

  const { match }: { match: MatchView | undefined } = $props();

  const seat = $derived(match?.you ?? null);
  const name = $derived(personCalled(match, link.you?.plays)?.name);
  /** Who is to throw at this phone: its owner, or one of their team who has no phone. */
  let called = $state<string>();
  const yourTurn = $derived(called !== undefined);
  let choosing = $state(false);

  // A Farkle passes the turn on at once, but the bar must not give it away while the dice are in the air.
  $effect(() => {
    const up = match && personToPlay(match);
    const elsewhere = up?.name !== name && link.table?.taken.some((other) => samePerson(other, up?.name));
    const now = up?.seat === seat && !elsewhere ? (up.member ?? up.name) : undefined;
    const inTheAir = match?.lastTurn && match.lastTurn.throws > match.lastTurn.kept.length;
    const timer = setTimeout(() => (called = now), match && inTheAir ? tumbleMs(match) : 0);
    return (): void => clearTimeout(timer);
  });

  $effect(() => (yourTurn ? signalTurn() : undefined));
</script>

<header class={{ yourTurn: yourTurn && link.online, offline: !link.online }}>
  {#if !link.online}<WifiOff />{:else if name}<Avatar {name} seat={seat ?? 0} size="1.7rem" />{/if}
  <p class="truncate grow" role="status" data-testid="guest">
    {#if !link.online}
      Looking for the table…
    {:else if link.you?.asksFor}
      Guest {link.you.number}, waiting for the host
    {:else if name}
      {yourTurn ? `Your turn, ${called}` : name}
    {:else}
      Watching, as guest {link.you?.number}
    {/if}
  </p>
  {#if match && link.online}
    <Button
      size="small"
      variant={name || link.you?.asksFor ? 'secondary' : 'primary'}
      onclick={() => (choosing = true)}
    >
      {name || link.you?.asksFor ? 'Seat' : 'Ask for a seat'}
    </Button>
  {/if}
</header>
{#if choosing && match}<SeatDialog {match} onclose={() => (choosing = false)} />{/if}

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-2);
    height: 2.9rem;
    padding: 0 var(--space-3);
    background: rgb(0 0 0 / 40%);
    font-weight: 600;
  }

  .yourTurn {
    background: var(--brass);
    color: var(--on-brass);
    animation: beckon 500ms 3;
  }

  .offline {
    background: var(--devil);
  }

  @keyframes beckon {
    50% {
      background: var(--ivory);
    }
  }
</style>
