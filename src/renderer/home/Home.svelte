<script lang="ts">
  import Page from '../ui/Page.svelte';
</script>

<Page title="Farkle House"><p>The dice game, under your own house rules.</p></Page>
