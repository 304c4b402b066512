<!-- @component Lit for as long as phones are invited. It opens the invitation. -->
<script lang="ts">
  import Wifi from '@lucide/svelte/icons/wifi';
  import { phones } from './phones.svelte';
</script>

{#if phones.invitation}
  <button onclick={() => (phones.dialogOpen = true)}><Wifi />Phones on</button>
{/if}

<style>
  button {
    display: grid;
    flex: none;
    justify-items: center;
    padding: 0.3rem 0.2rem;
    border: 0;
    border-radius: var(--radius);
    background: var(--brass);
    color: var(--on-brass);
    font-size: 0.78rem;
    font-weight: 650;
    line-height: 1.2;
  }
</style>
