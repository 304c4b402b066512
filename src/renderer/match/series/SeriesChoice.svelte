<!-- @component One match, a best-of or a league. -->
<script lang="ts">
  import type { SeriesKind } from '../../../shared/model/series';
  import { seriesName } from '../../../shared/text/seriesWords';
  import Select from '../../ui/Select.svelte';

  let { value = $bindable() }: { value: SeriesKind | '' } = $props();

  const BEST_OF = [3, 5, 7, 9, 11, 13, 15].map((length) => `best${length}` as const);
  const LEAGUES = [
    'league' as const,
    ...[2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((length) => `league${length}` as const),
  ];
  const OPTIONS = [
    { value: '' as const, label: 'One match' },
    ...BEST_OF.map((kind) => ({ value: kind, label: seriesName(kind), group: 'The most wins' })),
    ...LEAGUES.map((kind) => ({
      value: kind,
      label: kind === 'league' ? 'League, all evening' : seriesName(kind),
      group: 'Points by place',
    })),
  ];
</script>

<Select label="Matches" hideLabel options={OPTIONS} bind:value />
