<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { untrack } from 'svelte';
  import { occasionOf, type Day } from '../../../shared/model/occasion';
  import { SoloPlayer } from '../../match/solo/player.svelte';
  import SoloPage from '../../match/solo/SoloPage.svelte';
  import { api } from '../../shell/api.svelte';
  import { fromHistory, Latest } from '../../shell/latest.svelte';
  import { goToMatch } from '../../shell/matches';
  import { href } from '../../shell/routes';
  import Button from '../../ui/Button.svelte';
  import { spelledDay } from '../../ui/dates';
  import FeltPanel from '../../ui/FeltPanel.svelte';
  import Panel from '../../ui/Panel.svelte';
  import ScoringCard from '../../ui/ScoringCard.svelte';
  import SideBySide from '../../ui/SideBySide.svelte';
  import Calendar from './Calendar.svelte';
  import Report from './Report.svelte';

  /** `match` is a game that has just been played, which may be a second try. */
  const { match }: { match?: string } = $props();

  const player = new SoloPlayer();
  const calendar = fromHistory(player.asks(api.daily.calendar));
  const justPlayed = untrack(() => occasionOf(match ?? ''));
  let picked = $state<Day>();

  const day = $derived(picked ?? (justPlayed?.kind === 'daily' ? justPlayed.day : calendar.value?.today));
  const played = $derived(calendar.value?.days.find((other) => other.day === day));
  const shown = $derived(match && !picked && played ? match : played?.state === 'finished' ? played.match : undefined);
  const rules = new Latest(() => (day ? api.daily.rules({ day }) : undefined));
  const report = new Latest(() => (shown ? api.daily.report({ id: shown }) : undefined));

  function play(): void {
    const { name } = player;
    if (name && day) void goToMatch(() => api.daily.play({ player: name, day }));
  }
</script>

<!-- The day may have changed while the window lay behind others. -->
<svelte:window onfocus={() => calendar.refresh()} />

<SoloPage
  title="Daily game"
  subtitle="Ten turns, with the same dice for everyone on that date."
  {player}
  problem={calendar.problem ?? report.problem}
>
  {#if calendar.value && day}
    <SideBySide>
      <FeltPanel label="The day's game" dice={shown ? undefined : [1, 2, 3, 4, 5, 6]}>
        <div>
          <p class="eyebrow">{day === calendar.value.today ? 'Today, ' : ''}{spelledDay(day)}</p>
          <h2>{rules.value?.name ?? 'Ten turns'}</h2>
        </div>
        {#if shown}
          {#if report.value}
            <Report report={report.value}>
              <Button href={href('review', shown)}>Review</Button>
              <Button variant="ghost" onclick={play}>Try again, for fun</Button>
            </Report>
          {/if}
        {:else}
          <p class="invitation">
            {#if played?.state === 'deleted'}
              Your try was deleted from the history. You can play these dice again, but it will not count.
            {:else}
              One try counts. Afterwards you will see what perfect play made of the very same dice.
            {/if}
          </p>
          <div>
            <Button variant="primary" size="large" icon={Dices} onclick={play}>
              {played?.state === 'begun' ? 'Go on playing' : 'Play ten turns'}
            </Button>
          </div>
        {/if}
      </FeltPanel>
      <Calendar calendar={calendar.value} {day} onpick={(other) => (picked = other)} />
    </SideBySide>
    {#if rules.value}
      <Panel title="What scores on this day">
        <div class="card"><ScoringCard card={rules.value.card} show="combinations" /></div>
      </Panel>
    {/if}
  {/if}
</SoloPage>

<style>
  .invitation {
    max-width: 28rem;
    font: var(--text-lg) / 1.35 var(--font-display);
  }

  .card :global(ul) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    column-gap: var(--space-6);
  }
</style>
