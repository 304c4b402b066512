<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import Columns2 from '@lucide/svelte/icons/columns-2';
  import Download from '@lucide/svelte/icons/download';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Plus from '@lucide/svelte/icons/plus';
  import { NEW_PROFILE_ID, type ProfileEntry } from '../../../../shared/protocol/channels/profiles';
  import { api, succeeded } from '../../../shell/api.svelte';
  import { Latest } from '../../../shell/latest.svelte';
  import { href } from '../../../shell/router.svelte';
  import Button from '../../../ui/Button.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Page from '../../../ui/Page.svelte';
  import { confirm } from '../../../ui/questions.svelte';
  import ProfileCard from './ProfileCard.svelte';

  const listed = new Latest(() => api.profiles.list(), api.profiles.onChanged);
  const drafted = new Latest(() => api.profiles.drafts(), api.profiles.onChanged);
  const entries = $derived(listed.value ?? []);
  const drafts = $derived(drafted.value ?? []);
  const own = $derived(entries.filter((entry) => !entry.shipped));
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

<svelte:document onpaste={paste} />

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
    <Button variant="primary" icon={Plus} href={href('rules', NEW_PROFILE_ID)}>New rules</Button>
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
    <h2>Your rules</h2>
    {#if own.length > 0}
      {@render cards(own)}
    {:else}
      <p class="none muted">
        None yet. Pick the rules below that are nearest to yours and choose <strong>Make it yours</strong>, or drop a
        friend's file on this window.
      </p>
    {/if}
    <h2>Shipped rules</h2>
    {@render cards(entries.filter((entry) => entry.shipped))}
  {/if}
</Page>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-4);
  }

  .none {
    padding: var(--space-5);
    border: 1px dashed var(--border-strong);
    border-radius: var(--radius-lg);
    text-align: center;
  }
</style>
