<!-- @component Offers those who have played before: the latest as buttons, and all to any field with `list="known-players"`. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { nameKey } from '../../../shared/text/names';
  import { api } from '../../shell/api.svelte';
  import Button from '../../ui/Button.svelte';
  import { fromHistory } from '../../shell/latest.svelte';

  const BUTTONS = 6;

  interface Props {
    /** Those at the table already. */
    seated: readonly { name: string }[];
    /** Leave it out for no buttons. */
    onpick?: (name: string) => void;
  }

  const { seated, onpick }: Props = $props();
  const players = fromHistory(() => api.players.list());
  const taken = $derived(seated.map(({ name }) => nameKey(name)));
  const free = $derived(
    players.value?.filter(({ name, opponent }) => !opponent && !taken.includes(nameKey(name))) ?? [],
  );

  /** The button is about to go, and would take the focus with it. */
  function pick(name: string, button: HTMLElement): void {
    const next = [button.nextElementSibling, button.previousElementSibling].find((other) => other?.matches('button'));
    if (next instanceof HTMLElement) next.focus();
    onpick?.(name);
  }
</script>

<datalist id="known-players">
  {#each free as { id, name } (id)}<option value={name}></option>{/each}
</datalist>

{#if onpick && free.length > 0}
  <div class="row" role="group" aria-label="Played before">
    <span class="muted small" aria-hidden="true">Played before</span>
    {#each free.slice(0, BUTTONS) as { id, name } (id)}
      <Button size="small" icon={Plus} aria-label="Add {name}" onclick={(event) => pick(name, event.currentTarget)}>
        <span class="truncate">{name}</span>
      </Button>
    {/each}
  </div>
{/if}

<style>
  .truncate {
    max-width: 9rem;
  }
</style>
