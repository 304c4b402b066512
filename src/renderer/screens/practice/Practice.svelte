<script lang="ts">
  import Target from '@lucide/svelte/icons/target';
  import { formatChance, formatPoints } from '../../../shared/text/words';
  import { SoloPlayer } from '../../match/solo/player.svelte';
  import RulesStart from '../../match/solo/RulesStart.svelte';
  import SoloPage from '../../match/solo/SoloPage.svelte';
  import Studying from '../../match/solo/Studying.svelte';
  import { api } from '../../shell/api.svelte';
  import { fromHistory } from '../../shell/latest.svelte';
  import { href } from '../../shell/routes';
  import Button from '../../ui/Button.svelte';
  import DiceRow from '../../ui/DiceRow.svelte';
  import EstimateBadge from '../../ui/EstimateBadge.svelte';
  import FeltPanel from '../../ui/FeltPanel.svelte';
  import Panel from '../../ui/Panel.svelte';
  import ProgressBar from '../../ui/ProgressBar.svelte';
  import SideBySide from '../../ui/SideBySide.svelte';
  import Stat from '../../ui/Stat.svelte';

  const HABITS_SHOWN = 6;
  /** Shown until the player has an error of their own. */
  const TEASER = [1, 5, 5, 2, 3, 6] as const;

  const player = new SoloPlayer();
  const overview = fromHistory(player.asks(api.practice.overview));
</script>

<SoloPage
  title="Practice"
  subtitle="Your own errors, and the common positions that are easiest to misplay."
  {player}
  problem={overview.problem}
>
  {#if overview.value}
    {const { habits, examples, matches, exact, usualRules, ownToDo, missed, answered, right, unstudied } = $derived(
      overview.value,
    )}
    {const worst = $derived(habits[0])}
    <SideBySide>
      <FeltPanel label="Your next run" dice={examples[0]?.faces.length ? examples[0].faces : TEASER}>
        <div class="stack">
          {#if worst}
            <p class="eyebrow">The habit that costs you most</p>
            <h2>{worst.text}</h2>
            <p>
              {worst.times === 1 ? 'Once' : `${formatPoints(worst.times)} times`} in your last
              {matches === 1 ? 'match' : `${matches} matches`}. On average it cost
              {formatChance(worst.cost / worst.times, 1)} of your chance of winning.
            </p>
          {:else}
            <h2>{matches > 0 ? 'No bad habit so far' : 'Start with the hard ones'}</h2>
            <p>A run is eight positions on the real table. Those that you miss come back.</p>
          {/if}
        </div>
        {#if ownToDo + answered > 0}
          <div class="figures">
            <Stat label="Your errors" value={formatPoints(ownToDo)} note="To put right" />
            {#if answered > 0}
              <Stat label="Missed" value={formatPoints(missed)} note="To come back" />
              <Stat label="Solved" value={formatPoints(right)} note="Of {formatPoints(answered)}" />
            {/if}
          </div>
        {/if}
        <RulesStart usual={usualRules}>
          {#snippet children({ id })}
            <Button variant="primary" icon={Target} href={href('practice', id)}>Start a run</Button>
          {/snippet}
        </RulesStart>
      </FeltPanel>
      <Panel title="Habits" subtitle="The chance of winning that each costs you in a match.">
        {#snippet actions()}{#if !exact && worst}<EstimateBadge />{/if}{/snippet}
        {#each habits.slice(0, HABITS_SHOWN) as { text, cost } (text)}
          <div class="stack" style:--gap="var(--space-1)">
            <p class="row small">
              <span class="grow">{text}</span><span class="digits">{formatChance(cost / matches, 1)}</span>
            </p>
            <ProgressBar label={text} value={cost / (worst?.cost ?? 1)} />
          </div>
        {:else}
          <p class="muted">Play a few matches, and their reviews will show your habits here.</p>
        {/each}
        <Studying {unstudied} onstudied={() => overview.refresh()} />
      </Panel>
    </SideBySide>
    {#if examples.length > 0}
      <Panel title="Where that habit cost most">
        <div class="examples">
          {#each examples as { match, position, faces, loss } (`${match} ${position}`)}
            <a class="link-card stack" href={href('review', match)}>
              <DiceRow {faces} size="1.7rem" />
              <span class="small">Cost {formatChance(loss, 1)}. <span class="muted">See the review</span></span>
            </a>
          {/each}
        </div>
      </Panel>
    {/if}
  {/if}
</SoloPage>

<style>
  .figures {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(6rem, 1fr));
    gap: var(--space-3);
  }

  .examples {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(max(13rem, 22%), 100%), 1fr));
    gap: var(--space-3);

    a {
      --gap: var(--space-2);

      padding: var(--space-3);
    }
  }
</style>
