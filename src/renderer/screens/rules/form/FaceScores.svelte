<!-- @component What each of the six faces scores, alone or as a triple. -->
<script lang="ts">
  import { PIPS } from '../../../../shared/model/dice';
  import { shapeAt, valueAt } from '../../../../shared/model/reading';
  import DiceRow from '../../../ui/DiceRow.svelte';
  import { getSession } from '../session.svelte';
  import { exampleOf } from './examples';
  import Rule from './Rule.svelte';
  import Setting from './Setting.svelte';

  const { group }: { group: 'singles' | 'triples' } = $props();
  const session = getSession();
  const { title, description } = $derived(shapeAt(session.shape, ['scoring', group]));
</script>

<fieldset>
  <legend><strong>{title}</strong> <span class="muted small">{description} 0 is off.</span></legend>
  <div class="faces">
    {#each PIPS as pip (pip)}
      {const path = $derived(['scoring', group, String(pip)])}
      <Rule {path}>
        <div class={['picture', { off: !valueAt(session.profile, path) }]} aria-hidden="true">
          <DiceRow faces={exampleOf(path)} size={group === 'singles' ? '2rem' : '1.5rem'} />
        </div>
        <Setting {path} bare />
      </Rule>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: var(--space-2);
    padding: 0;

    strong {
      margin-right: var(--space-1);
      font-size: 0.93rem;
      font-weight: 600;
    }
  }

  .faces {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-3) var(--space-4);

    @container (width >= 39rem) {
      grid-template-columns: repeat(6, minmax(0, 1fr));
    }

    :global(.input) {
      max-width: none;
      padding-inline: var(--space-1);
      text-align: center;
    }
  }

  .picture {
    display: flex;
    justify-content: center;
  }

  .off {
    opacity: 0.45;
  }
</style>
