<script lang="ts" module>
  import { ANY_TIME } from '../../ui/dates';
  import { ANYONE } from '../../match/history/options';

  /** The choices outlive the screen. `player` is the one in detail, and `thrower` the one whose dice are checked. */
  const chosen = $state({
    tab: 'players' as 'players' | 'dice',
    player: ANYONE,
    thrower: ANYONE,
    rules: '',
    dates: ANY_TIME,
  });
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { fromHistory } from '../../shell/latest.svelte';
  import DateFields from '../../ui/DateFields.svelte';
  import { periodOf } from '../../ui/dates';
  import { playerOptions, rulesOptions } from '../../match/history/options';
  import Trouble from '../../match/history/Trouble.svelte';
  import DamageNotice from '../../match/history/DamageNotice.svelte';
  import { matchesLink } from '../../match/history/matchesLink';
  import { api } from '../../shell/api.svelte';
  import { href } from '../../shell/routes';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Page from '../../ui/Page.svelte';
  import Select from '../../ui/Select.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import FairDice from './FairDice.svelte';
  import Overview from './Overview.svelte';

  const TABS = [
    { value: 'players', label: 'Players' },
    { value: 'dice', label: 'Are the dice fair?' },
  ] as const;

  /** A link may ask for one player. */
  const { player: linked }: { player?: string } = $props();
  untrack(() => linked && Object.assign(chosen, { tab: 'players', player: Number(linked) }));

  const players = fromHistory(() => api.players.list());
  const ruleNames = fromHistory(() => api.history.rules());
  const damaged = fromHistory(() => api.history.damaged());

  const everyone = $derived(players.value ?? []);
  const people = $derived(everyone.filter(({ opponent }) => !opponent));
  const player = $derived(everyone.find(({ id }) => id === chosen.player) ?? people[0] ?? everyone[0]);
  const thrower = $derived(people.find(({ id }) => id === chosen.thrower));
  const rules = $derived(ruleNames.value?.find((name) => name === chosen.rules));
  const filter = $derived({ rules, ...periodOf(chosen.dates) });
</script>

<Page title="Statistics">
  {#if players.problem}
    <Trouble problem={players.problem} onretry={() => [players, ruleNames].forEach((answer) => answer.refresh())} />
  {:else if players.value?.length === 0}
    <EmptyState title="Nothing to count yet" text="Play a match to see wins, ratings, and whether the dice are fair.">
      <Button variant="primary" href={href('new')}>Start a match</Button>
    </EmptyState>
  {:else if player && (ruleNames.value ?? ruleNames.problem)}
    <DamageNotice damaged={damaged.value} />
    <Tabs label="Statistics" tabs={TABS} bind:value={chosen.tab}>
      <div class="filters">
        {#if chosen.tab === 'players'}
          <Select
            label="Player"
            options={playerOptions(everyone)}
            value={player.id}
            onchange={(id) => (chosen.player = id)}
          />
        {:else}
          <Select
            label="Player"
            options={[{ value: ANYONE, label: 'Everyone' }, ...playerOptions(people)]}
            value={thrower?.id ?? ANYONE}
            onchange={(id) => (chosen.thrower = id)}
          />
        {/if}
        <Select
          label="Rules"
          options={rulesOptions(ruleNames.value)}
          value={rules ?? ''}
          onchange={(name) => (chosen.rules = name)}
        />
        <DateFields dates={chosen.dates} onchange={(dates) => (chosen.dates = dates)} />
      </div>
      {#if chosen.tab === 'players'}
        <Overview
          {filter}
          {player}
          link={matchesLink(player.id, rules, chosen.dates)}
          onpick={(id) => (chosen.player = id)}
        />
      {:else}
        <FairDice {filter} {thrower} />
      {/if}
    </Tabs>
  {/if}
</Page>

<style>
  .filters {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(8.5rem, 18%), 1fr));
    gap: var(--space-2);
    margin-bottom: var(--space-1);
  }
</style>
