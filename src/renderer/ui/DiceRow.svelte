<script lang="ts">
  import type { Face } from '../../shared/model/dice';
  import { faceCalled } from '../../shared/text/words';
  import Die from './Die.svelte';
  import { faceLabels } from './faceLabels';

  interface Props {
    faces: readonly Face[];
    /** As for a Die. */
    size?: string;
    colours?: readonly (string | undefined)[];
    /** Places in `faces` to pick out. The other dice are dimmed. */
    selected?: readonly number[];
  }

  const { faces, size = 'small', colours, selected }: Props = $props();
  const labels = faceLabels();
  const label = $derived(
    faces
      .map((face, index) => faceCalled(face, labels()) + (selected?.includes(index) ? ' (selected)' : ''))
      .join(', '),
  );
</script>

<span class={['dice', { spaced: selected }]} role="img" aria-label={label || 'No dice'}>
  {#each faces as face, index (index)}
    {const picked = $derived(selected?.includes(index))}
    <Die {face} {size} colour={colours?.[index]} selected={picked} dimmed={picked === false} decorative />
  {/each}
</span>

<style>
  .dice {
    display: inline-flex;
    flex: none;
    gap: 0.25em;
    vertical-align: middle;
  }

  .spaced {
    gap: 0.7em;
  }
</style>
