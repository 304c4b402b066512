<script lang="ts">
  import { PIPS, type Pip } from '../../../../shared/model/dice';
  import type { Profile, SpecialThrow } from '../../../../shared/model/profile';
  import Button from '../../../ui/Button.svelte';
  import Die from '../../../ui/Die.svelte';
  import Field from '../../../ui/Field.svelte';
  import { getSession } from '../session.svelte';
  import ListRule from './ListRule.svelte';
  import Setting from './Setting.svelte';

  const PATH = ['specialThrows'];

  const { profile }: { profile: Profile } = $props();
  const session = getSession();
  const usual: SpecialThrow = $derived({
    name: 'Special throw',
    count: profile.dice,
    faces: [...PIPS],
    firstThrow: false,
    effect: 'wins',
  });

  /** From every face, a click picks that one alone. Taking the last one away goes back to every face. */
  function pick(place: number, faces: Pip[], pip: Pip): void {
    const toggled = PIPS.filter((other) => faces.includes(other) !== (other === pip));
    const picked = faces.length === PIPS.length ? [pip] : toggled;
    session.set([[...PATH, place, 'faces'], picked.length > 0 ? picked : [...PIPS]]);
  }
</script>

<ListRule path={PATH} noun="special throw" {usual} nameOf={(place) => profile.specialThrows[place]?.name ?? ''}>
  {#snippet children(place)}
    {const { faces, count } = $derived(profile.specialThrows[place] ?? usual)}
    <div class="stack">
      <Setting path={[...PATH, place, 'name']} />
      <Setting path={[...PATH, place, 'count']} max={Math.max(count, profile.dice)} />
      <Field
        group
        label="Faces"
        help={faces.length === PIPS.length ? 'Any face. Pick one to count only that.' : 'Only these.'}
      >
        <div class="row" data-key="specialThrows[{place}].faces">
          {#each PIPS as pip (pip)}
            <Button size="small" aria-pressed={faces.includes(pip)} onclick={() => pick(place, faces, pip)}>
              <Die face={pip} size="1.3rem" dimmed={!faces.includes(pip)} decorative /><span class="sr-only">
                {pip}s
              </span>
            </Button>
          {/each}
        </div>
      </Field>
      <Setting path={[...PATH, place, 'effect']} />
      <Setting path={[...PATH, place, 'firstThrow']} />
    </div>
  {/snippet}
</ListRule>
