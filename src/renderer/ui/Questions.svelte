<script lang="ts">
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import { questions } from './questions.svelte';
</script>

{#each questions.slice(0, 1) as question (question)}
  <Dialog title={question.title} onclose={() => question.settle(undefined)}>
    {#if question.message}<p>{question.message}</p>{/if}
    {#snippet actions()}
      {#each question.answers as { value, label, variant } (value)}
        <Button {variant} onclick={() => question.settle(value)}>{label}</Button>
      {/each}
    {/snippet}
  </Dialog>
{/each}
