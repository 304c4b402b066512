<script lang="ts">
  import Target from '@lucide/svelte/icons/target';
  import { counted, formatChance, formatPoints } from '../../../shared/text/words';
  import { SoloPlayer } from '../../match/solo/player.svelte';
  import RulesStart from '../../match/solo/RulesStart.svelte';
  import SoloPage from '../../match/solo/SoloPage.svelte';
  import Studying from '../../match/solo/Studying.svelte';
  import { api } from '../../shell/api.svelte';
  import { fromHistory } from '../../shell/latest.svelte';
  import { href } from '../../shell/routes';
  import Button from '../../ui/Button.svelte';
  import FeltPanel from '../../ui/FeltPanel.svelte';
  import Panel from '../../ui/Panel.svelte';
  import ProgressBar from '../../ui/ProgressBar.svelte';
  import SideBySide from '../../ui/SideBySide.svelte';
  import Stat from '../../ui/Stat.svelte';

  const HABITS_SHOWN = 6;

  const player = new SoloPlayer();
  const overview = fromHistory(player.asks(api.practice.overview));
</script>

<SoloPage
  title="Practice"
  subtitle="Your own errors, and the positions that players most often get wrong."
  {player}
  problem={overview.problem}
>
  {#if overview.value}
    {const { habits, matches, usualRules, ownToDo, missed, answered, right, unstudied } = $derived(overview.value)}
    {const worst = $derived(habits[0])}
    <SideBySide>
      <FeltPanel label="Your next run">
        <div class="stack">
          {#if worst}
            <p class="eyebrow">The habit that costs you most</p>
            <h2>{worst.text}</h2>
            <p>
              {counted(worst.times, 'time')} in your last {counted(matches, 'match', 'matches')}, for
              {formatChance(worst.cost / worst.times, 1)} of your chance of winning each time.
            </p>
          {:else}
            <h2>{matches > 0 ? 'No bad habit so far' : 'Start with the hard ones'}</h2>
            <p>Until your matches show an error, practice sets positions that are both common and easy to misplay.</p>
          {/if}
        </div>
        <div class="figures">
          <Stat label="Your errors" value={formatPoints(ownToDo)} note="To put right" />
          <Stat label="Missed" value={formatPoints(missed)} note="These come back" />
          <Stat label="Solved" value={formatPoints(right)} note="Of {formatPoints(answered)}, at the first try" />
        </div>
        <RulesStart usual={usualRules}>
          {#snippet children({ id })}
            <Button variant="primary" icon={Target} href={href('practice', id)}>Start a run</Button>
          {/snippet}
        </RulesStart>
      </FeltPanel>
      <Panel title="Habits" subtitle="The chance of winning that each costs you in a match.">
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
        {#if habits.length > 0}<p class="muted small">
            Estimated for matches with loaded dice, badges or more than two players.
          </p>{/if}
        <Studying {unstudied} onstudied={() => overview.refresh()} />
      </Panel>
    </SideBySide>
  {/if}
</SoloPage>

<style>
  .figures {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr));
    gap: var(--space-3);
    margin-block: var(--space-3);
  }
</style>
