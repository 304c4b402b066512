<!-- @component The control for a rule. Most have the one that their schema implies. -->
<script lang="ts">
  import type { Profile } from '../../../../shared/model/profile';
  import type { FieldPath } from '../../../../shared/model/reading';
  import { numberWord } from '../../../../shared/text/words';
  import { getSession } from '../session.svelte';
  import CustomCombinations from './CustomCombinations.svelte';
  import { OPTIONAL_COMBINATIONS, USUAL_WHEN_ON } from './examples';
  import FaceLabels from './FaceLabels.svelte';
  import FaceScores from './FaceScores.svelte';
  import HeadRule from './HeadRule.svelte';
  import ListRule from './ListRule.svelte';
  import OfAKindScores from './OfAKindScores.svelte';
  import OptionalCombination from './OptionalCombination.svelte';
  import OptionalRule from './OptionalRule.svelte';
  import PlainRule from './PlainRule.svelte';
  import Setting from './Setting.svelte';
  import SpecialThrows from './SpecialThrows.svelte';
  import TargetRule from './TargetRule.svelte';

  const { field, profile }: { field: string; profile: Profile } = $props();
  const session = getSession();
  const path = $derived(field.split('.'));
  const combination = $derived(OPTIONAL_COMBINATIONS.find((optional) => optional.path.join('.') === field));
  const usual = $derived(USUAL_WHEN_ON[field]?.(profile));

  /** There can be no more Heads than dice. */
  function setDice(dice: number): void {
    const heads: [FieldPath, number][] = profile.devilsHead.dice > dice ? [[['devilsHead', 'dice'], dice]] : [];
    session.set([path, dice], ...heads);
  }

  /** A match of rounds needs their number, and one to a target rarely wants it. */
  function setEnding(mode: string): void {
    const rounds = mode === 'rounds' ? (profile.end.rounds ?? USUAL_WHEN_ON['end.rounds']?.(profile)) : null;
    const both: [FieldPath, unknown][] = [mode, profile.end.mode].includes('rounds')
      ? [[['end', 'rounds'], rounds]]
      : [];
    session.set([path, mode], ...both);
  }
</script>

{#if field === 'name' || field === 'description'}
  <Setting {path} />
{:else if field === 'dice'}
  <PlainRule {path} onchange={setDice} />
{:else if field === 'end.target'}
  <TargetRule {profile} />
{:else if field === 'end.mode'}
  <PlainRule {path} onchange={setEnding} />
  {#if profile.end.mode === 'rounds' && profile.end.rounds !== null}<Setting path={['end', 'rounds']} />{/if}
{:else if field === 'turn.hotDice'}
  <PlainRule {path} label="When all {numberWord(profile.dice)} dice have scored" />
{:else if field === 'devilsHead.enabled'}
  <HeadRule {profile} />
{:else if field === 'scoring.singles' || field === 'scoring.triples'}
  <FaceScores group={field === 'scoring.singles' ? 'singles' : 'triples'} />
{:else if field === 'scoring.custom'}
  <CustomCombinations combinations={profile.scoring.custom} dice={profile.dice} />
{:else if field === 'scoring.ofAKind'}
  <OfAKindScores {profile} />
{:else if field === 'specialThrows'}
  <SpecialThrows {profile} />
{:else if field === 'faces'}
  <OptionalRule {path} {usual}><FaceLabels labels={profile.faces ?? []} /></OptionalRule>
{:else if field === 'totals.pits'}
  <ListRule {path} noun="pit" {usual}>
    {#snippet children(pit)}
      <div class="row">
        From <Setting path={[...path, pit, 0]} label="Lowest score of pit {pit + 1}" bare />
        to <Setting path={[...path, pit, 1]} label="Highest score of pit {pit + 1}" bare />
      </div>
    {/snippet}
  </ListRule>
{:else if field === 'totals.resets'}
  <ListRule {path} noun="total" {usual}>
    {#snippet children(total)}<Setting path={[...path, total]} label="Total {total + 1}" bare />{/snippet}
  </ListRule>
{:else if combination}
  <OptionalCombination {...combination} />
{:else if usual}
  <OptionalRule {path} {usual} />
{:else}
  <PlainRule {path} />
{/if}
