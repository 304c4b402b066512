<script lang="ts">
  import type { ReplayPoint, Timeline } from '../../../shared/model/review';
  import LineChart from '../../ui/charts/LineChart.svelte';

  const {
    timeline,
    position,
    onseek,
  }: { timeline: Timeline; position: ReplayPoint; onseek: (to: ReplayPoint) => void } = $props();

  const { end, turnEnds, captions } = $derived(timeline);
  const series = $derived(
    end.seats.map(({ name, headStart, score }, seat) => ({
      name,
      points: [
        { x: 0, y: headStart },
        ...end.turns.flatMap((turn, index) => (turn.seat === seat ? [{ x: turnEnds[index] ?? 0, y: turn.score }] : [])),
        { x: captions.length - 1, y: score },
      ],
    })),
  );
</script>

<LineChart
  label="The race to the target"
  xLabel="Move"
  {series}
  stepped
  legend={false}
  height={8.5}
  guide={end.profile.end.target}
  cursor={position}
  oncursor={onseek}
/>
