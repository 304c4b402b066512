<script lang="ts">
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Page from '../ui/Page.svelte';
  import { href } from './routes';
</script>

<Page title="No such screen">
  <EmptyState title="That link leads nowhere">
    <Button variant="primary" href={href('')}>Back to Play</Button>
  </EmptyState>
</Page>
