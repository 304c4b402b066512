<script lang="ts">
  import type { Player } from '../../../shared/model/history';
  import { api } from '../../shell/api.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Select from '../../ui/Select.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import { ANYONE, playerOptions } from '../../match/history/options';

  interface Props {
    person: Player;
    people: readonly Player[];
    onclose: () => void;
  }

  const { person, people, onclose }: Props = $props();
  let chosen = $state(ANYONE);
  let error = $state<string>();
  let busy = $state(false);

  const others = $derived(people.filter(({ id }) => id !== person.id));
  const into = $derived(others.find(({ id }) => id === chosen));

  async function merge(): Promise<void> {
    if (!into || busy) return;
    const done = `${person.name} is now ${into.name}.`;
    busy = true;
    const result = await api.players.merge({ from: person.id, into: into.id });
    busy = false;
    if (!result.ok) return void (error = result.error.message);
    toast(done);
    onclose();
  }
</script>

<Dialog title="Merge {person.name}" {onclose}>
  <Select
    label="Is the same person as"
    options={[{ value: ANYONE, label: 'Choose a player', disabled: true }, ...playerOptions(others)]}
    {error}
    bind:value={chosen}
    onchange={() => (error = undefined)}
  />
  <p>
    Every match of {person.name} will go to {into?.name ?? 'that player'}. A backup is made first, and restoring it
    undoes the merge.
  </p>
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="danger" disabled={!into} aria-disabled={busy} onclick={merge}>Merge</Button>
  {/snippet}
</Dialog>
