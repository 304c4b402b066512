<!-- @component A seat's name, shortened to the width that its parent gives it, and still unlike the others. -->
<script lang="ts" module>
  const ruler = new OffscreenCanvas(1, 1).getContext('2d');
</script>

<script lang="ts">
  import type { MatchView } from '../../../shared/model/view';
  import { shortName } from '../../../shared/text/names';

  const { view, seat }: { view: MatchView; seat: number } = $props();

  const LEAST_LETTERS = 3;

  let box = $state<HTMLElement>();
  let width = $state(0);
  let fontsLoaded = $state(false);
  void document.fonts.ready.then(() => (fontsLoaded = true));

  // As one text, so that a move, which brings new seats with the same names, measures nothing.
  const everyName = $derived(view.seats.map(({ name }) => name).join('\n'));
  const names = $derived(everyName.split('\n'));
  const whole = $derived(names[seat] ?? '');
  const shown = $derived.by(() => {
    void fontsLoaded;
    if (!box || !ruler || width === 0) return whole;
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(box);
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    let short = whole;
    for (let most = whole.length - 1; most >= LEAST_LETTERS && ruler.measureText(short).width > width - 1; most--) {
      short = shortName(names, seat, most);
    }
    return short;
  });
</script>

<span class="fitted" title={whole} bind:this={box} bind:clientWidth={width}>
  {#if shown === whole}{whole}{:else}<span aria-hidden="true">{shown}</span><span class="sr-only">{whole}</span>{/if}
</span>

<style>
  .fitted {
    position: relative;
    display: block;
    overflow: hidden;
    white-space: nowrap;
    contain: inline-size;
  }
</style>
