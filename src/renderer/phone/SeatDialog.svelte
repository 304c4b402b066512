<!-- @component A guest says which player they are, or gives up their seat. -->
<script lang="ts">
  import { peopleIn, samePerson } from '../../shared/model/people';
  import type { MatchView } from '../../shared/model/view';
  import { changeSettings, settings } from '../shell/settings.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Switch from '../ui/Switch.svelte';
  import { link } from './link.svelte';

  const { match, onclose }: { match: MatchView; onclose: () => void } = $props();

  function askFor(player: string | null): void {
    link.askFor(player);
    onclose();
  }
</script>

<Dialog title="Who are you?" {onclose}>
  <ul class="plain-list stack">
    {#each peopleIn(match) as { name, seat, member }, index (index)}
      {const own = $derived(samePerson(name, link.you?.plays))}
      <li>
        <button class="link-card" onclick={() => (own ? onclose() : askFor(name))}>
          <Avatar name={member ?? name} {seat} />
          <span class="truncate grow">
            {member ?? name}
            {#if member}<span class="muted small">{match.seats[seat]?.name}</span>{/if}
          </span>
          {#if own}
            <span class="muted small">You</span>
          {:else if link.table?.taken.some((other) => samePerson(other, name))}
            <span class="muted small">Has a phone</span>
          {/if}
        </button>
      </li>
    {/each}
  </ul>
  <p class="muted small">The host gives you the seat. If your name is not here, ask them to add you to the match.</p>
  <Switch label="Sound on this phone" checked={settings.sound} onchange={(sound) => changeSettings({ sound })} />
  {#snippet actions()}<Button onclick={() => askFor(null)}>Just watch</Button>{/snippet}
</Dialog>

<style>
  ul {
    --gap: var(--space-2);
  }

  button {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    width: 100%;
    padding: var(--space-2) var(--space-3);
    font-weight: 600;
    text-align: left;
  }
</style>
