<!-- @component Prints the screen on show, or saves it as a PDF. Mark what must stay off the page with `no-print`. -->
<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import Printer from '@lucide/svelte/icons/printer';
  import { api, orToast } from '../shell/api.svelte';
  import Button from './Button.svelte';
  import { toast } from './toasts.svelte';

  /** `name` is suggested as the PDF's. */
  const { name }: { name: string } = $props();

  async function savePdf(): Promise<void> {
    if (await orToast(api.printing.savePdf({ name }))) toast('The PDF is saved.');
  }
</script>

<Button icon={FileDown} class="no-print" onclick={savePdf}>Save as PDF</Button>
<Button icon={Printer} class="no-print" onclick={() => orToast(api.printing.print())}>Print</Button>
