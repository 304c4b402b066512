<!-- @component The hint's reason, on the felt. -->
<script lang="ts">
  import type { Hint } from '../../../shared/model/hint';
  import EstimateBadge from '../../ui/EstimateBadge.svelte';
  import { ESTIMATE_REASON } from './figures';
  import Saying from './Saying.svelte';

  const { hint }: { hint: Hint | undefined } = $props();
</script>

{#if hint}
  <Saying>
    <p data-testid="hint">
      {hint.reason}
      {#if !hint.exact}<EstimateBadge reason={ESTIMATE_REASON} />{/if}
    </p>
  </Saying>
{/if}
