<script lang="ts">
  import { encode } from 'uqr';

  const { text, label }: { text: string; label: string } = $props();

  // A camera needs the white border of four squares.
  const { data, size } = $derived(encode(text, { ecc: 'M', border: 4 }));
  const squares = $derived(data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''));
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges"><path d={squares} /></svg>

<style>
  svg {
    display: block;
    border-radius: var(--radius);
    background: #fff;
    fill: #000;
    forced-color-adjust: none;
  }
</style>
