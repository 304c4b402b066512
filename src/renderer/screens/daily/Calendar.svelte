<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { DailyCalendar, PlayedDay } from '../../../shared/model/daily';
  import { dayOf, type Day } from '../../../shared/model/occasion';
  import { counted, formatPoints } from '../../../shared/text/words';
  import { spelledDay } from '../../ui/dates';
  import IconButton from '../../ui/IconButton.svelte';
  import Panel from '../../ui/Panel.svelte';

  const { calendar, day, onpick }: { calendar: DailyCalendar; day: Day; onpick: (day: Day) => void } = $props();

  const NOON = 12;
  /** Sunday for American dates, and otherwise Monday. */
  const FIRST_WEEKDAY = navigator.language === 'en-US' ? 0 : 1;
  const WEEKDAYS = ['Su', 'Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'].slice(FIRST_WEEKDAY, FIRST_WEEKDAY + 7);

  let first = $derived(new Date(`${day.slice(0, 7)}-01T12:00`));

  const dateIn = (months: number, date: number): Date =>
    new Date(first.getFullYear(), first.getMonth() + months, date, NOON);
  const days = $derived(Array.from({ length: dateIn(1, 0).getDate() }, (_, index) => dayOf(dateIn(0, index + 1))));
  const played = $derived(new Map(calendar.days.map((each) => [each.day, each])));
  /** Later than today, if the clock has been put back. */
  const lastDay = $derived(calendar.days.reduce((last, { day }) => (day > last ? day : last), calendar.today));
  const scores = $derived(
    calendar.days.flatMap(({ state, helped, score }) => (state === 'finished' && !helped ? score : [])),
  );

  function markOf(game: PlayedDay | undefined): string {
    return !game ? '' : { finished: formatPoints(game.score), begun: 'begun', deleted: 'gone' }[game.state];
  }
</script>

<Panel title={first.toLocaleDateString(navigator.language, { month: 'long', year: 'numeric' })}>
  {#snippet actions()}
    <IconButton size="small" icon={ChevronLeft} label="The month before" onclick={() => (first = dateIn(-1, 1))} />
    <IconButton
      size="small"
      icon={ChevronRight}
      label="The month after"
      disabled={dayOf(dateIn(1, 1)) > lastDay}
      onclick={() => (first = dateIn(1, 1))}
    />
  {/snippet}
  <div class="month">
    {#each WEEKDAYS as name (name)}<span class="eyebrow" aria-hidden="true">{name}</span>{/each}
    {#each days as date, index (date)}
      {const mark = $derived(markOf(played.get(date)))}
      <button
        type="button"
        class={[played.get(date)?.state, { today: date === calendar.today }]}
        style:grid-column-start={index === 0 ? ((first.getDay() + 7 - FIRST_WEEKDAY) % 7) + 1 : undefined}
        disabled={date > calendar.today && !mark}
        aria-pressed={date === day}
        title={spelledDay(date)}
        onclick={() => onpick(date)}
      >
        <span class="digits">{index + 1}</span>
        <small>{mark}</small>
      </button>
    {/each}
  </div>
  <p class="muted small">
    {#if scores.length > 0}{counted(scores.length, 'game')} played. The best made {formatPoints(
        Math.max(...scores),
      )}.{/if}
    A day that you missed can still be played.
  </p>
</Panel>

<style>
  .month {
    display: grid;
    flex: 1;
    grid-template: auto / repeat(7, minmax(0, 1fr));
    grid-auto-rows: minmax(2.9rem, 4rem);
    align-content: start;
    gap: 0.2rem;
    text-align: center;
  }

  button {
    display: grid;
    align-content: center;
    min-height: 2.9rem;
    padding: 0;
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: var(--text-sm);
    line-height: 1.15;

    &:hover:enabled,
    &[aria-pressed='true'] {
      border-color: var(--accent);
    }

    &:disabled {
      background: none;
      color: var(--muted);
      cursor: default;
      opacity: 0.6;
    }

    &.begun {
      background: var(--accent-soft);
    }

    &.finished {
      background: linear-gradient(var(--brass-light), var(--brass)) var(--brass);
      color: var(--on-brass);

      &[aria-pressed='true'] {
        border-color: var(--text);
      }
    }

    &.today .digits {
      text-decoration: underline 2px;
      text-underline-offset: 0.2em;
    }
  }

  small {
    font-size: 0.66rem;
  }
</style>
