<script lang="ts">
  import { occasionOf } from '../../../shared/model/occasion';
  import type { Result } from '../../../shared/model/result';
  import type { MatchView } from '../../../shared/model/view';
  import { Coach } from '../../match/coach/Coach.svelte';
  import CoachPanel from '../../match/coach/CoachPanel.svelte';
  import HintButton from '../../match/coach/HintButton.svelte';
  import HintCaption from '../../match/coach/HintCaption.svelte';
  import InviteButton from '../../match/phones/InviteButton.svelte';
  import PlayOnButton from '../../match/series/PlayOnButton.svelte';
  import { watchSeries } from '../../match/series/series.svelte';
  import SeriesPanel from '../../match/series/SeriesPanel.svelte';
  import { choosePlayer } from '../../match/solo/player.svelte';
  import { api } from '../../shell/api.svelte';
  import { matchLink } from '../../shell/matches';
  import { resumeHere } from '../../shell/resume.svelte';
  import { href, navigate } from '../../shell/router.svelte';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Page from '../../ui/Page.svelte';
  import MatchTable from './MatchTable.svelte';
  import RoadTable from './RoadTable.svelte';

  const { id }: { id: string } = $props();

  const occasion = $derived(occasionOf(id));
  const coach = new Coach();
  const series = watchSeries(() => id);
  let opened = $state.raw<Result<MatchView>>();

  $effect(() => {
    void api.match.open({ id }).then((result) => {
      if (result.ok && result.value.kind === 'real') navigate(matchLink(result.value), { replace: true });
      else opened = result;
    });
  });

  // So that the way back leads to this player's own road or calendar.
  $effect(() => {
    const person = occasion && opened?.ok ? opened.value.seats.find(({ opponent }) => !opponent) : undefined;
    if (person) choosePlayer(person.name);
  });

  resumeHere(() => (opened?.ok ? opened.value : undefined));
</script>

{#if opened?.ok && occasion?.kind === 'road'}
  <RoadTable opened={opened.value} />
{:else if opened?.ok && occasion?.kind === 'daily'}
  <MatchTable opened={opened.value}>
    {#snippet afterwards()}
      <Button variant="primary" href={href(`daily?match=${id}`)}>How did perfect play do?</Button>
    {/snippet}
  </MatchTable>
{:else if opened?.ok}
  <MatchTable
    opened={opened.value}
    beforeMove={(move, table) => coach.beforeMove(move, table)}
    moreKeys={[{ key: 'H', does: 'Take a hint. Again: pick its dice', run: (table) => coach.hintOrPick(table) }]}
  >
    {#snippet caption(table)}<HintCaption hint={coach.hintAt(table)} />{/snippet}
    {#snippet tools(table)}<HintButton {coach} {table} />{/snippet}
    {#snippet menu({ view })}
      {#if view.yourSeats.length < 2}<InviteButton {view} iconOnly />{/if}
    {/snippet}
    {#snippet aside(table, landed)}
      {#if landed.yourSeats.length > 1}<InviteButton view={landed} />{/if}
      <SeriesPanel series={series.value} view={landed} link={href('series', id)} />
      <CoachPanel {coach} {table} {landed} />
    {/snippet}
    {#snippet afterwards()}
      <PlayOnButton {id} />
      <Button href={href('review', id)}>Luck or skill?</Button>
      <Button href={href('new')}>New match</Button>
    {/snippet}
  </MatchTable>
{:else if opened}
  <Page title="Match">
    <EmptyState title="This match cannot be opened" text={opened.error.message}>
      <Button variant="primary" href={href('')}>Back to Play</Button>
    </EmptyState>
  </Page>
{/if}
