<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import Play from '@lucide/svelte/icons/play';
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { NEW_PROFILE_ID } from '../../../shared/protocol/channels/profiles';
  import { href, navigate, router } from '../../shell/router.svelte';
  import Button from '../../ui/Button.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import ActionMenu from '../../ui/ActionMenu.svelte';
  import { keyName } from '../../ui/input/keys';
  import { getSession } from './session.svelte';
  import { sharingActions } from './sharing';

  const session = getSession();
  const unsaved = $derived(session.dirty || session.gone || session.id === NEW_PROFILE_ID);
  const broken = $derived(session.problems.length > 0);
  const barred = $derived(broken ? 'Mend the error first' : undefined);
  const actions = $derived([
    ...sharingActions(
      { id: session.id, name: session.profile?.name ?? session.id, draft: session.dirty },
      async () => session.text,
    ),
    ...(session.dirty && session.base !== null
      ? [{ label: 'Discard changes', icon: Eraser, run: () => session.discard() }]
      : []),
  ]);

  /** A field that holds something it cannot take has not reached the text, so saving would leave it out. */
  function fieldsAreValid(): boolean {
    const field = document.querySelector<HTMLElement>('main [aria-invalid="true"]');
    field?.focus();
    return !field;
  }

  async function save(): Promise<boolean> {
    if (!fieldsAreValid()) return false;
    if (!unsaved) return true;
    const { place } = router;
    const saved = await session.save();
    if (saved && router.place === place) navigate(href('rules', session.id), { replace: true });
    return saved;
  }

  async function play(): Promise<void> {
    if (await save()) navigate(href('new', session.id));
  }

  /** What is typed there is no edit of the rules, and has an undo of its own. */
  function inSearch({ target }: Event): boolean {
    return target instanceof HTMLInputElement && target.type === 'search';
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector('dialog[open]')) return;
    const key = keyName(event);
    if (key === 's') void save();
    else if (inSearch(event)) return;
    else if (key === 'y' || (key === 'z' && event.shiftKey)) session.redo();
    else if (key === 'z') session.undo();
    else return;
    event.preventDefault();
  }

  /** The Edit menu's Undo and Redo arrive as input. */
  function onbeforeinput(event: InputEvent): void {
    if (!event.inputType.startsWith('history') || inSearch(event) || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    if (event.inputType === 'historyUndo') session.undo();
    else session.redo();
  }
</script>

<svelte:window {onkeydown} {onbeforeinput} />

<IconButton
  icon={Undo2}
  label="Undo"
  data-repeats
  disabled={session.history.past.length === 0}
  onclick={() => session.undo()}
/>
<IconButton
  icon={Redo2}
  label="Redo"
  data-repeats
  disabled={session.history.future.length === 0}
  onclick={() => session.redo()}
/>
<ActionMenu label="More actions" {actions} />
<Button variant={unsaved ? 'primary' : 'secondary'} disabled={!unsaved || broken} title={barred} onclick={save}>
  Save
</Button>
<Button variant={unsaved ? 'secondary' : 'primary'} icon={Play} disabled={broken} title={barred} onclick={play}>
  Play with these rules
</Button>
