<script lang="ts">
  import { untrack } from 'svelte';
  import type { Result } from '../../shared/model/result';
  import { tidyName } from '../../shared/text/names';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import TextField from './TextField.svelte';

  interface Props {
    name: string;
    maxlength: number;
    help?: string;
    /** A refusal shows under the field, and the dialog stays open. */
    rename: (to: string) => Promise<Result<unknown>>;
    onclose: () => void;
  }

  const { name, maxlength, help, rename, onclose }: Props = $props();
  const form = $props.id();
  let typed = $state(untrack(() => name));
  let error = $state<string>();

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!tidyName(typed)) return void (error = 'Enter a name.');
    const result = await rename(typed);
    if (result.ok) onclose();
    else error = result.error.message;
  }
</script>

<Dialog title="Rename {name}" {onclose}>
  <form id={form} {onsubmit}>
    <TextField
      label="Name"
      {help}
      {maxlength}
      autofocus
      {error}
      bind:value={typed}
      onchange={() => (error = undefined)}
      onfocus={(event) => event.currentTarget.select()}
    />
  </form>
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit" {form}>Rename</Button>
  {/snippet}
</Dialog>
