<script lang="ts">
  import Medal from '@lucide/svelte/icons/medal';
  import { capitalised, counted, formatPoints, numberWord } from '../../../../shared/text/words';
  import { badgeBox } from '../../../match/dice/badgeBox.svelte';
  import { box } from '../../../match/dice/box.svelte';
  import { api } from '../../../shell/api.svelte';
  import { href } from '../../../shell/routes';
  import Button from '../../../ui/Button.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import ProgressBar from '../../../ui/ProgressBar.svelte';
  import Select from '../../../ui/Select.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import UnreadableBox from '../UnreadableBox.svelte';
  import BadgeTable from './BadgeTable.svelte';
  import { ANY_BADGE, BEST_DICE, whichBadge as asking } from './question.svelte';

  const { question, table, rules, answer, running } = $derived(asking);
  const ranking = $derived(answer?.ranking);
  const doing = $derived.by(() => {
    const working = ranking?.working;
    const name = working?.badge?.name ?? 'no badge';
    if (working?.on === 'dice') return `Finding your best dice${working.badge ? ` for the ${name}` : ''}…`;
    return working?.on === 'solve' ? `Solving the match with ${name}…` : 'Estimating each badge’s chance…';
  });

  void badgeBox.open();

  $effect(() => {
    if (running && !answer) asking.stop();
  });

  function rankEveryBadge(): void {
    asking.everyBadge = true;
    void asking.start();
  }
</script>

{#if badgeBox.problem}
  <UnreadableBox
    name="badge box"
    problem={badgeBox.problem}
    reopen={() => badgeBox.open()}
    startAfresh={api.badges.startAfresh}
  />
{:else if question && table && rules}
  {const sets = $derived(box.setOptions(rules.profile))}
  <div class="choices">
    {#if asking.allRules.length > 1}
      <Select
        label="Under the rules"
        options={asking.allRules.map(({ id, profile }) => ({ value: id, label: profile.name }))}
        value={rules.id}
        onchange={(id) => (asking.rulesId = id)}
      />
    {/if}
    <Select
      label="Table"
      options={asking.tables.map(({ name, tier, target }) => ({
        value: name,
        label: `${name}, to ${formatPoints(target)}`,
        group: capitalised(tier ?? ''),
      }))}
      value={table.name}
      onchange={(name) => (asking.tableName = name)}
    />
    <Select
      label="Your dice"
      options={asking.ownedDice.length > 0
        ? [{ value: BEST_DICE, label: `Your best ${numberWord(rules.profile.dice)}` }, ...sets]
        : sets}
      value={'owned' in question.dice ? BEST_DICE : question.dice.set ? asking.diceId : ''}
      onchange={(id) => (asking.diceId = id)}
    />
    <Select
      label="The rival’s badge"
      options={[{ value: ANY_BADGE, label: `Any ${table.tier} badge` }, ...badgeBox.options(table.tier)]}
      value={question.rivalBadges.length > 1 ? ANY_BADGE : (question.rivalBadges[0]?.id ?? '')}
      onchange={(id) => (asking.rivalBadgeId = id)}
    />
    <Select
      label="The rival’s dice"
      options={sets}
      value={question.rivalDice ? asking.rivalDiceId : ''}
      onchange={(id) => (asking.rivalDiceId = id)}
    />
  </div>

  {#if question.badges.length === 0}
    <EmptyState
      title="You own no {table.tier} badge"
      text="Mark the badges that you own, and they are ranked by their chance of winning at this table."
    >
      <Button variant="primary" href={href('dice', 'badges')}>Mark your badges</Button>
      <Button onclick={rankEveryBadge}>Rank every {table.tier} badge</Button>
    </EmptyState>
  {:else}
    <div class="tools row">
      <Button
        variant={running ? 'secondary' : 'primary'}
        icon={running ? undefined : Medal}
        onclick={() => (running ? asking.stop() : asking.start())}
      >
        {running ? 'Stop' : `Rank ${counted(question.badges.length, 'badge')}`}
      </Button>
      <Switch label="Those I do not own too" bind:checked={asking.everyBadge} />
      {#if running}
        <div class="stack grow progress">
          <ProgressBar label="Ranking the badges" value={ranking?.working?.share ?? 0} />
          <p class="muted small">{doing}</p>
        </div>
      {/if}
    </div>
    {#if answer?.problem}
      <Notice tone="bad">{answer.problem}</Notice>
    {:else if ranking?.working && !running}
      <Notice tone="warn">
        Stopped before every badge was {ranking.working.on === 'solve' ? 'solved' : 'ranked'}.
      </Notice>
    {/if}
    {#if ranking?.badges.length}
      <BadgeTable badges={ranking.badges} anyRival={question.rivalBadges.length > 1} />
    {:else if !answer}
      <p class="muted">See how often each badge wins at this table, between two players who make no mistakes.</p>
    {/if}
  {/if}
{/if}

<style>
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr));
    gap: var(--space-3);
  }

  .tools {
    gap: var(--space-2) var(--space-4);
    min-height: 2.75rem;
  }

  .progress {
    --gap: var(--space-1);

    flex-basis: 14rem;
  }
</style>
