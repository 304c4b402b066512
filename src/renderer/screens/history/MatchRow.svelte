<script lang="ts">
  import Award from '@lucide/svelte/icons/award';
  import Calendar from '@lucide/svelte/icons/calendar';
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import Crown from '@lucide/svelte/icons/crown';
  import FileDown from '@lucide/svelte/icons/file-down';
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import Play from '@lucide/svelte/icons/play';
  import Printer from '@lucide/svelte/icons/printer';
  import Repeat from '@lucide/svelte/icons/repeat';
  import Rewind from '@lucide/svelte/icons/rewind';
  import Table from '@lucide/svelte/icons/table';
  import Trash from '@lucide/svelte/icons/trash';
  import Wrench from '@lucide/svelte/icons/wrench';
  import type { MatchSummary } from '../../../shared/model/history';
  import { rulesWithOccasion } from '../../../shared/model/occasion';
  import { seriesPlaceOf } from '../../../shared/model/series';
  import { describePlace } from '../../../shared/text/seriesWords';
  import { writtenProfile } from '../../../shared/model/profileFormat';
  import { counted, formatPoints, listed } from '../../../shared/text/words';
  import ActionMenu, { type MenuAction } from '../../ui/ActionMenu.svelte';
  import { api, orToast } from '../../shell/api.svelte';
  import { goToMatch, matchLink } from '../../shell/matches';
  import { href, navigate } from '../../shell/router.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import { formatTime } from '../../ui/dates';

  interface Props {
    match: MatchSummary;
    damaged: boolean;
    onnote: () => void;
    ondate: () => void;
    ondelete: () => void;
  }

  const { match, damaged, onnote, ondate, ondelete }: Props = $props();
  const { id, players, finished } = $derived(match);
  const inSeries = $derived(seriesPlaceOf(id));
  const title = $derived(`${listed(players.map(({ name }) => name))}, ${formatTime(match.startedAt)}`);
  const ranked = $derived(
    [...players.entries()].sort(([, a], [, b]) => Number(b.won) - Number(a.won) || b.score - a.score),
  );

  async function saveRules(): Promise<void> {
    const profile = await orToast(api.history.profile({ id }));
    if (!profile) return;
    const text = `${JSON.stringify(writtenProfile(profile), null, 2)}\n`;
    const saved = await orToast(api.profiles.add({ source: profile.name, text }));
    if (saved)
      toast('These rules are now in your library.', { label: 'Open', run: () => navigate(href('rules', saved)) });
  }

  const actions = $derived<MenuAction[]>([
    { label: match.note ? 'Edit the note' : 'Add a note', icon: NotebookPen, run: onnote },
    { label: 'Change the date', icon: Calendar, run: ondate },
    { label: 'Rematch', icon: Repeat, run: () => goToMatch(() => api.match.rematch({ id })) },
    ...(finished
      ? [
          {
            label: match.kind === 'real' ? 'Open or correct it' : 'Open it at the table',
            icon: Table,
            run: () => navigate(matchLink(match)),
          },
        ]
      : []),
    { label: 'Print or save the sheet', icon: Printer, run: () => navigate(href('score-sheet', id)) },
    { label: 'Save its rules as a profile', icon: FileDown, run: saveRules },
    { label: 'Delete', icon: Trash, run: ondelete },
  ]);
</script>

<li aria-label={title}>
  <div class="about">
    <div class={['players', { many: players.length > 4 }]}>
      {#each ranked as [seat, { name, opponent, score, won, resigned, helped, badge, members }] (seat)}
        <span class={['player', { won }]}>
          <Avatar {name} {seat} {opponent} size="1.5rem" />
          <span class="truncate" title={name}>{name}</span>
          <span class="digits score">{formatPoints(score)}</span>
          {#if won}<Crown /><span class="sr-only">won</span>{/if}
          {#if badge}<span class="muted worn" title={badge}>
              <Award size="1em" /><span class="sr-only">{badge}</span>
            </span>{/if}
          {#if members}<span class="muted small truncate" title={listed(members)}>{listed(members)}</span>{/if}
          {#if resigned}<span class="muted small">resigned</span>{/if}
          {#if helped}<span class="muted small">with help</span>{/if}
        </span>
      {/each}
    </div>
    <p class="row muted small">
      <span class="details">
        {[
          formatTime(match.startedAt),
          rulesWithOccasion(match),
          ...(match.untargeted ? [] : [`to ${formatPoints(match.target)}`]),
          counted(match.rounds, 'round'),
        ].join(' · ')}
      </span>
      {#if inSeries}<a href={href('series', id)}>{describePlace(inSeries)}</a>{/if}
      {#if match.kind === 'real'}<Badge tone="info">Real dice</Badge>{/if}
      {#if !finished}<Badge tone="accent">Unfinished</Badge>{/if}
      {#if damaged}<Badge tone="bad">Damaged</Badge>{/if}
    </p>
    {#if match.note}<p class="note small">{match.note}</p>{/if}
  </div>
  <div class="actions">
    {#if damaged}<Button size="small" icon={Wrench} href={href('history/data')}>Repair or remove</Button>{:else}
      <Button size="small" variant="ghost" icon={Rewind} href={href('replay', id)}>Replay</Button>
      {#if finished}
        <Button class="main" size="small" icon={ChartLine} href={href('review', id)}>Review</Button>
      {:else}
        <Button class="main" size="small" icon={Play} href={matchLink(match)}>Resume</Button>
      {/if}
      <ActionMenu label="More for {title}" {actions} />{/if}
  </div>
</li>

<style>
  .worn {
    display: flex;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-4);
    padding: 0.65rem var(--space-2) 0.65rem var(--space-4);

    &:not(:first-child) {
      border-top: 1px solid var(--border);
    }
  }

  .about {
    display: grid;
    flex: 1 1 18rem;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    min-width: 0;
  }

  .players {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-4);
  }

  .player,
  .actions {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }

  .player {
    min-width: min(13rem, 100%);
    max-width: min(22rem, 100%);

    > :not(.truncate),
    > :global(svg) {
      flex: none;
    }
  }

  .many .player {
    min-width: 0;
  }

  /* Set apart, since a name can end in a number. */
  .score {
    padding: 0 0.45em;
    border-radius: 1em;
    background: var(--sunken);
  }

  .won {
    color: var(--accent);
    font-weight: 650;

    .score {
      background: var(--accent-soft);
    }
  }

  .details,
  .note {
    overflow-wrap: anywhere;
  }

  .note {
    padding-left: var(--space-2);
    border-left: 2px solid var(--border-strong);
    white-space: pre-line;
  }

  .actions {
    margin-left: auto;

    :global(.main) {
      min-width: 6.4rem;
    }
  }
</style>
