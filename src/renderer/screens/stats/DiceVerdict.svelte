<script lang="ts">
  import type { DiceReport } from '../../../shared/model/stats';
  import { counted } from '../../../shared/text/words';
  import Badge from '../../ui/Badge.svelte';
  import BarChart from '../../ui/charts/BarChart.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { faceSentence, farkleSentence, formatExpected, verdictOf, VERDICTS } from './verdicts';

  const { title, report }: { title: string; report: DiceReport } = $props();
  const { label, tone, advice } = $derived(VERDICTS[verdictOf(report)]);
  const { faces, throws, thrower } = $derived(report);
</script>

<Panel {title} subtitle="{counted(throws, 'throw')} of {thrower === 'real' ? 'real dice' : "the app's dice"}">
  {#snippet actions()}<Badge {tone}>{label}</Badge>{/snippet}
  <BarChart
    label="{title}: the faces thrown, and those expected"
    xLabel="Face"
    categories={faces.map(({ face }) => (face === 'D' ? 'Head' : String(face)))}
    series={[
      { name: 'Thrown', values: faces.map(({ seen }) => seen) },
      { name: 'Expected', values: faces.map(({ expected }) => expected), hollow: true },
    ]}
    formatY={formatExpected}
    height={9}
  />
  <dl class="stack">
    <div>
      <dt class="eyebrow">Farkles</dt>
      <dd>{farkleSentence(report)}</dd>
    </div>
    <div>
      <dt class="eyebrow">Faces</dt>
      <dd>{faceSentence(report)}</dd>
    </div>
  </dl>
  {#if advice}<p class="muted">{advice}</p>{/if}
</Panel>
