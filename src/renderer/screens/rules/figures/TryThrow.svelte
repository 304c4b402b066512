<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { defaultDice, type Face, PIPS } from '../../../../shared/model/dice';
  import type { Profile } from '../../../../shared/model/profile';
  import { formatPoints } from '../../../../shared/text/words';
  import { api } from '../../../shell/api.svelte';
  import { Latest } from '../../../shell/latest.svelte';
  import Button from '../../../ui/Button.svelte';
  import DiceRow from '../../../ui/DiceRow.svelte';
  import FacePicker from '../../../ui/FacePicker.svelte';
  import Panel from '../../../ui/Panel.svelte';

  let { profile, faces = $bindable() }: { profile: Profile; faces: readonly Face[] } = $props();
  const head = $derived(profile.devilsHead.enabled);
  /** What is left of the throw under the rules as they are now. */
  const thrown = $derived(faces.filter((face) => head || face !== 'D').slice(0, profile.dice));
  const tried = new Latest(() => (thrown.length > 0 ? api.editor.tryThrow({ profile, faces: thrown }) : undefined));
  const note = new Latest(() => (thrown.length > 0 ? api.editor.noteOnThrow({ profile, faces: thrown }) : undefined));
  const keeps = $derived(tried.value);

  function throwAtRandom(): void {
    faces = defaultDice(profile).map((die) => {
      const pip = PIPS[Math.floor(Math.random() * PIPS.length)] ?? 1;
      return die.head === pip ? 'D' : pip;
    });
  }
</script>

<Panel>
  <FacePicker
    label="The throw"
    help="Tap the dice, or type their numbers."
    size="2rem"
    max={profile.dice}
    {head}
    faces={thrown}
    onchange={(entered) => (faces = entered)}
  />
  <div class="row"><Button icon={Dices} data-repeats size="small" onclick={throwAtRandom}>Throw at random</Button></div>
  <div aria-live="polite">
    {#if note.value}<p><strong>{note.value}</strong></p>{/if}
    {#if tried.problem}
      <p>{tried.problem.message}</p>
    {:else if keeps?.length === 0}
      <p>
        {#if !note.value}<strong class="figure farkle">Farkle!</strong>{/if} Nothing here can be kept.
      </p>
    {:else if keeps}
      <ul class="plain-list" aria-label="Legal keeps">
        {#each keeps as keep (keep.faces.join())}
          <li>
            <DiceRow faces={keep.faces} size="1.4rem" />
            <strong class="figure">{formatPoints(keep.points)}</strong>
            <p class="muted small">
              {keep.combinations.map(({ name, points }) => `${name} (${formatPoints(points)})`).join(' + ')}
            </p>
          </li>
        {/each}
      </ul>
    {/if}
  </div>
</Panel>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-1);
    padding: var(--space-2) 0;
    border-top: 1px solid var(--border);

    p {
      grid-column: 1 / -1;
    }
  }

  .figure {
    font-size: var(--text-lg);
  }

  .farkle {
    color: var(--bad);
  }
</style>
