<script lang="ts">
  import type { Result } from '../../../shared/model/result';
  import { orToast } from '../../shell/api.svelte';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { toast } from '../../ui/toasts.svelte';

  interface Props {
    name: string;
    problem: string;
    reopen: () => void;
    /** Gives the new path of the old file. */
    startAfresh: () => Promise<Result<string>>;
  }

  const { name, problem, reopen, startAfresh }: Props = $props();

  async function keepAndStart(): Promise<void> {
    const kept = await orToast(startAfresh());
    if (kept) toast(`The old file is kept as ${kept}`);
  }
</script>

<Notice tone="bad">
  The {name} cannot be read, and has been left as it is. {problem}
  {#snippet actions()}
    <Button size="small" onclick={reopen}>Read it again</Button>
    <Button size="small" onclick={keepAndStart}>Keep the file and start afresh</Button>
  {/snippet}
</Notice>
