<script lang="ts">
  import { untrack } from 'svelte';
  import type { ProfileEntry } from '../../../../shared/protocol/channels/profiles';
  import { MAX_PROFILE_NAME } from '../../../../shared/text/profileCopies';
  import { api } from '../../../shell/api.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import TextField from '../../../ui/TextField.svelte';

  const { entry, onclose }: { entry: ProfileEntry; onclose: () => void } = $props();
  const id = $props.id();
  let name = $state(untrack(() => entry.name));
  let error = $state('');

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const renamed = await api.profiles.rename({ id: entry.id, name });
    if (renamed.ok) onclose();
    else error = renamed.error.message;
  }
</script>

<Dialog title="Rename these rules" {onclose}>
  <form {id} {onsubmit}>
    <TextField label="Name" maxlength={MAX_PROFILE_NAME} {error} autofocus bind:value={name} />
  </form>
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit" form={id} disabled={name.trim() === ''}>Rename</Button>
  {/snippet}
</Dialog>
