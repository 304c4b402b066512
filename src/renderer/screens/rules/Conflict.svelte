<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { getSession } from './session.svelte';

  const session = getSession();

  function keep(whose: 'mine' | 'theirs'): void {
    if (session.rival) session.settle(session.rival.text, whose);
  }
</script>

{#if session.rival}
  <Dialog title="Which version do you want to keep?" onclose={() => (session.rival = null)}>
    <!-- It opens in the middle of typing, so the next key must not press a button. -->
    <!-- svelte-ignore a11y_autofocus -->
    <p tabindex="-1" autofocus style:outline="none">
      Another program has changed {session.id}, and you have changes here that are not saved.
    </p>
    <p class="muted small">
      If you keep yours, saving replaces the file. If you take the file's, Undo brings yours back.
    </p>
    {#snippet actions()}
      <Button onclick={() => keep('theirs')}>Take the file's</Button>
      <Button variant="primary" onclick={() => keep('mine')}>Keep mine</Button>
    {/snippet}
  </Dialog>
{/if}
