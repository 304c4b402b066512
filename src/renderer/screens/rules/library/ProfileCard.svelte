<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import TextCursorInput from '@lucide/svelte/icons/text-cursor-input';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import Wrench from '@lucide/svelte/icons/wrench';
  import type { ProfileEntry } from '../../../../shared/protocol/channels/profiles';
  import { api, orToast } from '../../../shell/api.svelte';
  import { MAX_PROFILE_NAME } from '../../../../shared/text/profileCopies';
  import { href, navigate } from '../../../shell/router.svelte';
  import Badge from '../../../ui/Badge.svelte';
  import Button from '../../../ui/Button.svelte';
  import { toast, toastUndo } from '../../../ui/toasts.svelte';
  import ActionMenu from '../../../ui/ActionMenu.svelte';
  import { sharingActions } from '../sharing';
  import RenameDialog from '../../../ui/RenameDialog.svelte';
  import Signature from './Signature.svelte';

  const { entry, drafted }: { entry: ProfileEntry; drafted: boolean } = $props();
  const { id, name, shipped, rules } = $derived(entry);
  const heading = $props.id();
  let renaming = $state(false);

  async function duplicate(): Promise<void> {
    const copy = await orToast(api.profiles.duplicate({ id }));
    if (copy)
      toast(`A copy of ${name} is among your rules.`, { label: 'Open', run: () => navigate(href('rules', copy)) });
  }

  async function remove(): Promise<void> {
    const message = `Deleted ${name}.`;
    const ticket = await orToast(api.profiles.remove({ id }));
    if (ticket) toastUndo(message, () => orToast(api.profiles.restore({ ticket })));
  }

  /** The card acts on the saved rules, and says so where there is a draft too. */
  const asSaved = (label: string): string => (drafted ? label.replace(/…?$/, ' as saved$&') : label);
  const actions = $derived(
    [
      rules.ok && { label: asSaved('Duplicate'), icon: Copy, run: duplicate },
      rules.ok && !shipped && { label: 'Rename…', icon: TextCursorInput, run: () => (renaming = true) },
      rules.ok &&
        sharingActions({ id, name, draft: false }, async () => (await orToast(api.profiles.open({ id })))?.text).map(
          (action) => ({ ...action, label: asSaved(action.label) }),
        ),
      !shipped && { label: 'Delete', icon: Trash2, run: remove },
    ].flatMap((action) => action || []),
  );
</script>

<article class={['stack', { broken: !rules.ok }]} aria-labelledby={heading}>
  {#if rules.ok}<Signature {...rules.value} />{/if}
  <div class="row">
    <h3 id={heading} class="grow">{name}</h3>
    {#if drafted}<Badge tone="info">Unsaved changes</Badge>{/if}
  </div>
  {#if rules.ok}
    <p class="summary small">{rules.value.card.summary}</p>
    {#if rules.value.profile.description}<p class="about muted small">{rules.value.profile.description}</p>{/if}
    {#if !shipped}<p class="file muted truncate">{id}</p>{/if}
  {:else}
    <p class="error small">{rules.error.message}</p>
  {/if}
  <div class="row buttons">
    {#if rules.ok}
      <Button size="small" icon={Play} href={href('new', id)}>{asSaved('Play')}</Button>
      <Button size="small" variant="ghost" icon={Pencil} href={href('rules', id)}>
        {shipped && !drafted ? 'Make it yours' : 'Edit'}
      </Button>
    {:else}
      <Button size="small" icon={Wrench} href={href('rules', id)}>Repair</Button>
    {/if}
    <span class="grow"></span>
    <ActionMenu label="More for {name}" {actions} />
  </div>
</article>
{#if renaming}<RenameDialog
    {name}
    maxlength={MAX_PROFILE_NAME}
    rename={(to) => api.profiles.rename({ id, name: to })}
    onclose={() => (renaming = false)}
  />{/if}

<style>
  article {
    --gap: var(--space-2);
    padding: var(--space-4) var(--space-4) var(--space-2);
    border: 1px solid var(--border);
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow: var(--shadow);
  }

  h3 {
    min-width: min(10rem, 100%);
    font-size: var(--text-lg);
  }

  .broken {
    border-color: var(--bad);
  }

  .summary {
    color: var(--accent);
    font-weight: 550;
  }

  .about {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    line-clamp: 4;
  }

  .file {
    font-size: var(--text-xs);
  }

  .error {
    color: var(--bad);
  }

  .buttons {
    gap: var(--space-1);
    margin-top: auto;
  }
</style>
