<script lang="ts">
  import Archive from '@lucide/svelte/icons/archive';
  import SearchX from '@lucide/svelte/icons/search-x';
  import Users from '@lucide/svelte/icons/users';
  import { untrack } from 'svelte';
  import { counted } from '../../../shared/text/words';
  import { api } from '../../shell/api.svelte';
  import { href } from '../../shell/routes';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Page from '../../ui/Page.svelte';
  import { fromHistory } from '../../shell/latest.svelte';
  import DamageNotice from '../../match/history/DamageNotice.svelte';
  import { datesInLink } from '../../match/history/matchesLink';
  import FilterBar from './FilterBar.svelte';
  import MatchList from './MatchList.svelte';
  import { ANYONE } from '../../match/history/options';
  import { search } from './search.svelte';
  import Trouble from '../../match/history/Trouble.svelte';

  /** A link may ask for the unfinished matches, or for one player's under some rules and dates. */
  const link: Partial<Record<'unfinished' | 'player' | 'rules' | 'span' | 'first' | 'last', string>> = $props();

  untrack(() => {
    const id = Number(link.player);
    const player = Number.isSafeInteger(id) && id > 0 ? id : ANYONE;
    if (link.unfinished) search.reset({ result: 'unfinished' });
    else if (link.player) search.reset({ player, rules: link.rules ?? '', dates: datesInLink(link) });
  });

  const page = fromHistory(() => api.history.list(search.query));
  const players = fromHistory(() => api.players.list());
  const rules = fromHistory(() => api.history.rules());
  const trouble = fromHistory(() => api.history.trouble());
  const damaged = fromHistory(() => api.history.damaged());

  const problem = $derived(trouble.value ?? page.problem);
  const found = $derived(page.value?.matches.length);

  // The last match of the last page may have been deleted.
  $effect(() => {
    if (found === 0 && !page.waiting)
      untrack(() => search.pages.length > 0 && (search.pages = search.pages.slice(0, -1)));
  });

  /** The command line may have added matches while the window was in the background. */
  function refresh(): void {
    for (const answer of [page, players, rules, trouble]) answer.refresh();
  }
</script>

<svelte:window onfocus={refresh} />

<Page title="History">
  {#snippet actions()}
    <Button icon={Users} href={href('history/players')}>Players</Button>
    <Button icon={Archive} href={href('history/data')}>Export and backups</Button>
  {/snippet}

  {#if problem}
    <Trouble {problem} onretry={refresh} />
  {:else if players.value?.length === 0}
    <EmptyState title="No matches yet" text="Every match is kept here, to resume, replay and review.">
      <Button variant="primary" href={href('new')}>Start a match</Button>
      <Button href={href('history/data')}>Import or restore a history</Button>
    </EmptyState>
  {:else if players.value && page.value}
    <DamageNotice damaged={damaged.value} />
    <FilterBar players={players.value} rules={rules.value} />
    {#if found}
      <div class={['row', { 'sr-only': !search.narrowed }]}>
        <p class="muted small" role="status">
          {page.value.next === null ? '' : 'More than '}{counted(found, 'match', 'matches')}{search.pages.length > 0
            ? ' from here on'
            : ''}
        </p>
        {#if search.narrowed}<Button size="small" onclick={() => search.reset()}>Clear the filters</Button>{/if}
      </div>
      <MatchList page={page.value} damaged={new Set(damaged.value?.map(({ id }) => id))} />
    {:else}
      <div role="status">
        <EmptyState icon={SearchX} title="No match fits" text="Try fewer words, or fewer filters.">
          <Button onclick={() => search.reset()}>Clear the filters</Button>
        </EmptyState>
      </div>
    {/if}
  {/if}
</Page>
