<!-- @component Before a guest is let in, or after they are sent away: what happened, and the code. -->
<script lang="ts">
  import { CODE_DIGITS, type Farewell } from '../../shared/protocol/guest';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import TextField from '../ui/TextField.svelte';
  import { link } from './link.svelte';

  const ASK = { title: 'Farkle House', text: 'Type the code from the big screen, or scan its QR code.' };
  const WORDS: Record<Farewell | 'connecting', { title: string; text: string }> = {
    connecting: { title: 'Farkle House', text: 'Looking for the table…' },
    'not-invited': ASK,
    'wrong-code': ASK,
    'no-more-tries': {
      title: 'Too many wrong codes',
      text: 'Scan the QR code instead, or ask the host for a new invitation.',
    },
    full: { title: 'The room is full', text: 'Try again once somebody has left.' },
    'sent-away': { title: 'The host has sent you away', text: 'To come back, scan the QR code or type the code.' },
    'opened-elsewhere': { title: 'The table is open in another tab', text: 'It can be open in only one at a time.' },
    ended: {
      title: 'The table has closed',
      text: 'Leave this page open, and it comes back when phones are invited again.',
    },
  };

  const reason = $derived(link.farewell ?? 'connecting');
  let typed = $state.raw('');
  const code = $derived(typed.normalize('NFKC').replace(/\D/g, ''));
  const error = $derived(
    link.farewell === 'wrong-code' && !typed ? 'That is not the code. Look at it again.' : undefined,
  );

  function join(event: SubmitEvent): void {
    event.preventDefault();
    if (code.length !== CODE_DIGITS) return;
    link.farewell = 'not-invited';
    link.connect(code);
    typed = '';
  }
</script>

<main>
  <h1 class="sr-only">Join the table</h1>
  <EmptyState {...WORDS[reason]}>
    {#if ['not-invited', 'wrong-code', 'sent-away'].includes(reason)}
      <form class="stack" onsubmit={join}>
        <TextField label="Code" inputmode="numeric" autocomplete="one-time-code" bind:value={typed} {error} />
        <Button type="submit" variant="primary" size="large" disabled={code.length !== CODE_DIGITS}>Join</Button>
      </form>
    {:else if ['full', 'opened-elsewhere', 'no-more-tries'].includes(reason)}
      <Button variant="primary" onclick={() => link.connect()}>
        {reason === 'opened-elsewhere' ? 'Use this tab' : 'Try again'}
      </Button>
    {/if}
  </EmptyState>
</main>

<style>
  main {
    display: grid;
    place-items: center;
    min-height: 80dvh;
  }

  form {
    width: 15rem;

    :global(input) {
      font-size: 1.8rem;
      letter-spacing: 0.2em;
      text-align: center;
    }
  }
</style>
