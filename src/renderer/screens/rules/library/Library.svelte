<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import Columns2 from '@lucide/svelte/icons/columns-2';
  import Compass from '@lucide/svelte/icons/compass';
  import Download from '@lucide/svelte/icons/download';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Plus from '@lucide/svelte/icons/plus';
  import { NEW_PROFILE_ID, type ProfileEntry } from '../../../../shared/protocol/channels/profiles';
  import { api, succeeded } from '../../../shell/api.svelte';
  import { Latest } from '../../../shell/latest.svelte';
  import { href } from '../../../shell/router.svelte';
  import Button from '../../../ui/Button.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Page from '../../../ui/Page.svelte';
  import { confirm } from '../../../ui/questions.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import { isFound } from './findProfiles';
  import ProfileCard from './ProfileCard.svelte';

  const listed = new Latest(() => api.profiles.list(), api.profiles.onChanged);
  const drafted = new Latest(() => api.profiles.drafts(), api.profiles.onChanged);
  const shape = new Latest(() => api.editor.shape());
  const entries = $derived(listed.value ?? []);
  const drafts = $derived(drafted.value ?? []);
  let search = $state('');
  let only = $state<string>();
  const groupOf = ({ group }: ProfileEntry): string => group ?? 'Your rules';
  const ownFirst = $derived(entries.toSorted((a, b) => Number(a.shipped) - Number(b.shipped)));
  const groups = $derived(new Set(ownFirst.map(groupOf)));
  const shelves = $derived(
    Map.groupBy(
      ownFirst.filter((entry) => (!only || groupOf(entry) === only) && isFound(entry, search, shape.value)),
      groupOf,
    ),
  );
  const homeless = $derived(drafts.filter((id) => listed.value && !entries.some((entry) => entry.id === id)));

  async function discard(id: string): Promise<void> {
    if (!(await confirm({ title: 'Discard the unsaved rules?', action: 'Discard' }))) return;
    await succeeded(api.profiles.keepDraft({ id, draft: null }));
    drafted.refresh();
  }

  function paste(): void {
    if (!document.querySelector('dialog[open]')) void succeeded(api.profiles.offerClipboard());
  }
</script>

<svelte:document onpaste={({ target }) => target instanceof HTMLInputElement || paste()} />

{#snippet cards(shown: ProfileEntry[])}
  <div class="cards">
    {#each shown as entry (entry.id)}<ProfileCard {entry} drafted={drafts.includes(entry.id)} />{/each}
  </div>
{/snippet}

<Page title="House rules" subtitle="Every family plays it differently. Write down yours.">
  {#snippet actions()}
    <IconButton icon={FolderOpen} label="Open the rules folder" onclick={() => succeeded(api.profiles.openFolder())} />
    <IconButton icon={ClipboardPaste} label="Paste rules as text" onclick={paste} />
    <Button icon={Columns2} href={href('compare')}>Compare</Button>
    <Button icon={Download} onclick={() => succeeded(api.profiles.offerChosenFiles())}>Import…</Button>
    <Button icon={Plus} href={href('rules', NEW_PROFILE_ID)}>New rules</Button>
    <Button variant="primary" icon={Compass} href={href('find-rules')}>Find our rules</Button>
  {/snippet}

  {#if listed.problem}<Notice tone="bad">{listed.problem.message}</Notice>{/if}
  {#each homeless as id (id)}
    <Notice>
      {id === NEW_PROFILE_ID
        ? 'You have new rules that are not saved yet.'
        : `${id} has been removed, but your unsaved changes to it are kept.`}
      {#snippet actions()}
        <Button size="small" onclick={() => discard(id)}>Discard</Button>
        <Button size="small" href={href('rules', id)}>Carry on</Button>
      {/snippet}
    </Notice>
  {/each}
  {#if entries.length > 0}
    <div class="row">
      <TextField label="Find rules" hideLabel type="search" placeholder="Find by name or rule" bind:value={search} />
      <div class="row" role="group" aria-label="Show one group">
        {#each groups as group (group)}
          <Button
            size="small"
            aria-pressed={only === group}
            onclick={() => (only = only === group ? undefined : group)}
          >
            {group}
          </Button>
        {/each}
      </div>
    </div>
    {#if entries.every(({ shipped }) => shipped) && !search && !only}
      <div class="none row">
        <p class="grow">
          <strong class="figure">Not sure which is yours?</strong>
          <span class="muted">
            Answer a few questions. Or pick the nearest rules below and choose <strong>Make it yours</strong>, or drop a
            friend's file on this window.
          </span>
        </p>
        <Button icon={Compass} href={href('find-rules')}>Answer the questions</Button>
      </div>
    {/if}
    {#each shelves as [group, members] (group)}
      <h2>{group}</h2>
      {@render cards(members)}
    {:else}
      <EmptyState title="No rules like that" text="You can write them down yourself.">
        <Button onclick={() => ([search, only] = ['', undefined])}>Show them all</Button>
      </EmptyState>
    {/each}
  {/if}
</Page>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-4);
  }

  .none {
    padding: var(--space-3) var(--space-4);
    border: 1px dashed var(--border-strong);
    border-radius: var(--radius-lg);

    p {
      flex-basis: 14rem;
    }
  }
</style>
