<script lang="ts">
  import { untrack } from 'svelte';
  import { MAX_NOTE_LENGTH, type MatchSummary } from '../../../shared/model/history';
  import { api, succeeded } from '../../shell/api.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import TextField from '../../ui/TextField.svelte';

  const { match, onclose }: { match: MatchSummary; onclose: () => void } = $props();
  let note = $state(untrack(() => match.note));

  async function save(): Promise<void> {
    if (await succeeded(api.history.setNote({ id: match.id, note }))) onclose();
  }
</script>

<Dialog title="A note on this match" {onclose}>
  <TextField
    label="Note"
    help="The search finds a match by the words of its note."
    rows={4}
    maxlength={MAX_NOTE_LENGTH}
    autofocus
    bind:value={note}
    onkeydown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && save()}
  />
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" onclick={save}>Save the note</Button>
  {/snippet}
</Dialog>
