<!-- @component Someone of the road, in a rim of their table's metal or else of wood. It is decorative. -->
<script lang="ts">
  import type { Tier } from '../../../shared/model/badge';
  import { METALS } from '../../ui/badgeArt';

  const { src, tier, size }: { src: string | undefined; tier?: Tier | null; size: string } = $props();

  const WOOD = ['#c99a5e', '#8d5f2e', '#5b3e1d'];

  const rim = $derived(tier ? METALS[tier] : WOOD);
</script>

<img {src} alt="" draggable="false" style:--size={size} style:--rim={rim.join()} />

<style>
  img {
    flex: none;
    width: var(--size);
    height: var(--size);
    border: calc(var(--size) / 16) solid transparent;
    border-radius: 50%;
    background:
      radial-gradient(circle at 50% 35%, #f6e6bd, #b98a4e) padding-box,
      linear-gradient(150deg, var(--rim)) border-box;
    box-shadow:
      0 0 0 1px rgb(38 26 18 / 70%),
      0 0.15rem 0.35rem rgb(0 0 0 / 45%);
  }
</style>
