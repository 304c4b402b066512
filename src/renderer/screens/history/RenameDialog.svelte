<script lang="ts">
  import { untrack } from 'svelte';
  import type { Player } from '../../../shared/model/history';
  import { MAX_NAME_LENGTH } from '../../../shared/model/match';
  import { tidyName } from '../../../shared/text/names';
  import { api } from '../../shell/api.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import TextField from '../../ui/TextField.svelte';

  const { person, onclose }: { person: Player; onclose: () => void } = $props();
  const form = $props.id();
  let name = $state(untrack(() => person.name));
  let error = $state<string>();

  async function rename(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!tidyName(name)) return void (error = 'Enter a name.');
    const result = await api.players.rename({ id: person.id, name });
    if (result.ok) onclose();
    else error = result.error.message;
  }
</script>

<Dialog title="Rename {person.name}" {onclose}>
  <form id={form} onsubmit={rename}>
    <TextField
      label="Name"
      help="Every past match shows the new name."
      maxlength={MAX_NAME_LENGTH}
      autofocus
      {error}
      bind:value={name}
      onchange={() => (error = undefined)}
      onfocus={(event) => event.currentTarget.select()}
    />
  </form>
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit" {form}>Rename</Button>
  {/snippet}
</Dialog>
