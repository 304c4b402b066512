import ClipboardCopy from '@lucide/svelte/icons/clipboard-copy';
import Columns2 from '@lucide/svelte/icons/columns-2';
import Printer from '@lucide/svelte/icons/printer';
import Upload from '@lucide/svelte/icons/upload';
import type { Profile } from '../../../shared/model/profile';
import { orRefuse } from '../../../shared/model/result';
import { api, orToast, succeeded } from '../../shell/api.svelte';
import { href, navigate } from '../../shell/router.svelte';
import { toast } from '../../ui/toasts.svelte';
import type { MenuAction } from '../../ui/ActionMenu.svelte';

/** What can be done with any readable profile. With `draft`, the other screens show its unsaved edits. */
export function sharingActions(
  { id, name, draft }: { id: string; name: string; draft: boolean },
  textOf: () => Promise<string | null | undefined>,
): MenuAction[] {
  const show = (screen: string): void => navigate(href(screen, id) + (draft ? '?draft=yes' : ''));

  async function exportFile(): Promise<void> {
    const text = await textOf();
    if (text && (await orToast(api.profiles.exportText({ name, text })))) toast(`Exported ${name}.`);
  }

  async function copy(): Promise<void> {
    const text = await textOf();
    if (text && (await succeeded(api.profiles.copyText({ text })))) toast(`Copied ${name} as text.`);
  }

  return [
    { label: 'Rule sheet', icon: Printer, run: () => show('rule-sheet') },
    { label: 'Compare', icon: Columns2, run: () => show('compare') },
    { label: 'Export…', icon: Upload, run: exportFile },
    { label: 'Copy as text', icon: ClipboardCopy, run: copy },
  ];
}

/** A profile as it is saved, or with its unsaved edits. Throws if it cannot be read. */
export async function profileOf(id: string, withDraft: boolean): Promise<Profile> {
  const { text, draft } = orRefuse(await api.profiles.open({ id }));
  const { profile, problems } = orRefuse(
    await api.editor.read({ text: (withDraft ? draft?.text : null) ?? text ?? '' }),
  );
  if (!profile) throw new Error(`${id}, line ${problems[0]?.line}: ${problems[0]?.message}`);
  return profile;
}
