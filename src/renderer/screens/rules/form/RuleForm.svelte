<script lang="ts">
  import type { Profile } from '../../../../shared/model/profile';
  import type { FieldPath } from '../../../../shared/model/reading';
  import Panel from '../../../ui/Panel.svelte';
  import { getSession } from '../session.svelte';
  import CustomCombinations from './CustomCombinations.svelte';
  import { OPTIONAL_COMBINATIONS } from './examples';
  import FaceScores from './FaceScores.svelte';
  import MainRules from './MainRules.svelte';
  import MoreOfAKind from './MoreOfAKind.svelte';
  import OptionalCombination from './OptionalCombination.svelte';
  import PenaltyRule from './PenaltyRule.svelte';
  import PlainRule from './PlainRule.svelte';
  import Setting from './Setting.svelte';

  const { profile }: { profile: Profile } = $props();
  const session = getSession();

  /** There can be no more Heads than dice. */
  function setDice(dice: number): void {
    const heads: [FieldPath, number][] = profile.devilsHead.dice > dice ? [[['devilsHead', 'dice'], dice]] : [];
    session.set([['dice'], dice], ...heads);
  }
</script>

<div class="form stack">
  <Panel>
    <Setting path={['name']} />
    <MainRules {profile} />
  </Panel>
  <Panel title="What scores">
    <FaceScores group="singles" />
    <FaceScores group="triples" />
    <MoreOfAKind value={profile.scoring.moreOfAKind} />
  </Panel>
  <Panel title="More combinations" subtitle="Switch on those that your house counts.">
    {#each OPTIONAL_COMBINATIONS as combination (combination)}<OptionalCombination {...combination} />{/each}
    <hr />
    <CustomCombinations combinations={profile.scoring.custom} dice={profile.dice} />
  </Panel>
  <Panel title="Keeping and banking">
    <div class="columns" style:--column="13rem">
      <PlainRule path={['turn', 'openingScore']} />
      <PlainRule path={['turn', 'minimumBank']} />
    </div>
    <PlainRule path={['turn', 'keep']} />
    <PenaltyRule penalty={profile.turn.farklePenalty} />
  </Panel>
  <Panel title="The rest">
    <PlainRule path={['dice']} onchange={setDice} />
    <PlainRule path={['end', 'tie']} />
    <PlainRule path={['loadedDice']} />
    <Setting path={['description']} />
  </Panel>
</div>

<style>
  .form {
    container-type: inline-size;
  }
</style>
