<!-- @component One headline figure. -->
<script lang="ts">
  const { label, value, note }: { label: string; value: string; note?: string } = $props();
</script>

<dl>
  <dt class="eyebrow">{label}</dt>
  <dd class="figure">{value}</dd>
  {#if note}<dd class="muted small">{note}</dd>{/if}
</dl>

<style>
  .figure {
    font-size: 1.75rem;
    line-height: 1.25;
  }
</style>
