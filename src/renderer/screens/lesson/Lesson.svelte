<script lang="ts">
  import type { LessonStep } from '../../../shared/model/lesson';
  import { api, orToast } from '../../shell/api.svelte';
  import LessonTable from './LessonTable.svelte';

  let steps = $state.raw<LessonStep[]>();
  let attempt = $state(0);

  void orToast(api.coach.lesson()).then((answer) => (steps = answer));
</script>

{#if steps?.[0]}
  {#key attempt}<LessonTable first={steps[0]} {steps} onrestart={() => attempt++} />{/key}
{/if}
