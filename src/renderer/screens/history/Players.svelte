<script lang="ts">
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import Merge from '@lucide/svelte/icons/merge';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Users from '@lucide/svelte/icons/users';
  import type { Player } from '../../../shared/model/history';
  import { counted } from '../../../shared/text/words';
  import { api } from '../../shell/api.svelte';
  import { MAX_NAME_LENGTH } from '../../../shared/model/match';
  import { href } from '../../shell/routes';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Page from '../../ui/Page.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { fromHistory } from '../../shell/latest.svelte';
  import { formatDate } from '../../ui/dates';
  import MergeDialog from './MergeDialog.svelte';
  import RenameDialog from '../../ui/RenameDialog.svelte';
  import Trouble from '../../match/history/Trouble.svelte';

  const players = fromHistory(() => api.players.list());
  const matches = fromHistory(() => api.players.matches());
  const people = $derived(
    players.value?.filter(({ opponent }) => !opponent).sort((a, b) => a.name.localeCompare(b.name)),
  );

  let renaming = $state.raw<Player>();
  let merging = $state.raw<Player>();
</script>

<Page
  title="Players"
  subtitle="A name is one person, whatever its capitals and spaces."
  width="narrow"
  back={{ href: href('history'), label: 'Back to the history' }}
>
  {#if players.problem}
    <Trouble problem={players.problem} onretry={() => players.refresh()} />
  {:else if people?.length === 0}
    <EmptyState icon={Users} title="Nobody has played yet" text="Everyone who sits down at a match is listed here.">
      <Button variant="primary" href={href('new')}>Start a match</Button>
    </EmptyState>
  {:else if people && (matches.value ?? matches.problem)}
    <Panel>
      <ul class="plain-list stack">
        {#each people as person (person.id)}
          <li class="row" aria-label={person.name}>
            <Avatar name={person.name} seat={person.id - 1} size="2.4rem" />
            <div class="who">
              <p class="truncate"><strong>{person.name}</strong></p>
              <p class="muted small">
                <a href={href(`history?player=${person.id}`)}>
                  {counted(matches.value?.[person.id] ?? 0, 'match', 'matches')}
                </a>
                · last on {formatDate(person.lastPlayedAt)}
              </p>
            </div>
            <div class="row">
              <Button size="small" variant="ghost" icon={ChartColumn} href={href(`stats?player=${person.id}`)}>
                Statistics
              </Button>
              <Button size="small" icon={Pencil} onclick={() => (renaming = person)}>Rename</Button>
              <Button size="small" icon={Merge} disabled={people.length < 2} onclick={() => (merging = person)}>
                Merge
              </Button>
            </div>
          </li>
        {/each}
      </ul>
    </Panel>
  {/if}
</Page>

{#if renaming}{const { id, name } = $derived(renaming)}<RenameDialog
    {name}
    maxlength={MAX_NAME_LENGTH}
    help="Every past match shows the new name."
    rename={(to) => api.players.rename({ id, name: to })}
    onclose={() => (renaming = undefined)}
  />{/if}
{#if merging && people}<MergeDialog person={merging} {people} onclose={() => (merging = undefined)} />{/if}

<style>
  .who {
    flex: 1 1 13rem;
    min-width: 0;
    margin-left: var(--space-1);
  }

  li:not(:first-child) {
    padding-top: var(--space-3);
    border-top: 1px solid var(--border);
  }
</style>
