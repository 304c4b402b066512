import { z } from 'zod';
import { MAX_PROFILE_BYTES, type profilesChannels } from '../../../shared/protocol/channels/profiles';
import { ok, Refusal } from '../../../shared/model/result';
import { decodeText } from '../../formats/json/decodeText';
import { isProfileId } from '../../store/profiles/library';
import { tooLarge, withinLimit } from '../../store/readLimited';
import type { Handlers } from '../handler';
import type { Services } from '../services';
import { desktopOf, type Caller, type FileKind } from '../caller';
import { saveAs } from '../saveAs';

const RULES: FileKind = { name: 'Rule profiles', extensions: ['json', 'jsonc'] };

const name = z.string().max(1000);
const id = name.refine(isProfileId, 'is not the name of any rules.');
const which = z.strictObject({ id });
/** A draft may be over the limit of a file for a while. */
const text = z.string().max(4 * MAX_PROFILE_BYTES);
const draft = z.strictObject({ text, base: text.nullable() });

export function profilesHandlers({ profiles: keeper, offers }: Services): Handlers<typeof profilesChannels> {
  async function offerChosenFiles(caller: Caller): Promise<void> {
    const paths = await desktopOf(caller).chooseFiles({ title: 'Import rules', kind: RULES, many: true });
    for (const path of paths) offers.addFile(path);
  }

  async function offerClipboard(caller: Caller): Promise<void> {
    const copied = await desktopOf(caller).readClipboard();
    // Text from a chat or a web page often comes in a code fence.
    const pasted = copied.replace(/^\ufeff/, '').replace(/^\s*```\w*\r?\n([^]*)```\s*$/, '$1');
    if (pasted.trim() === '')
      throw new Refusal('empty', 'The clipboard has no text. Copy the text of some rules first.');
    offers.addText('Pasted text', withinLimit(pasted, MAX_PROFILE_BYTES, 'The pasted text'));
  }

  async function openFolder(caller: Caller): Promise<void> {
    const { path } = keeper.library.folder;
    if (await desktopOf(caller).openFolder(path)) return;
    throw new Refusal('not-opened', `No program could open the folder. It is at ${path}`);
  }

  return {
    list: { input: z.void(), answer: () => keeper.library.list() },
    open: { input: which, answer: ({ id }) => keeper.library.open(id) },
    save: {
      input: draft.extend({ id }),
      answer: ({ id, ...edit }) => keeper.change((library) => library.save(id, edit)),
    },
    keepDraft: {
      input: which.extend({ draft: draft.nullable() }),
      answer: ({ id, draft }) => keeper.keepDraft(id, draft),
    },
    drafts: { input: z.void(), answer: () => keeper.library.drafts() },
    duplicate: { input: which, answer: ({ id }) => keeper.change((library) => library.duplicate(id)) },
    rename: {
      input: which.extend({ name }),
      answer: ({ id, name }) => keeper.change((library) => library.rename(id, name)),
    },
    remove: { input: which, answer: ({ id }) => keeper.change((library) => library.remove(id)) },
    restore: {
      input: z.strictObject({ ticket: name }),
      answer: ({ ticket }) => keeper.change((library) => library.restore(ticket)),
    },
    openFolder: { input: z.void(), answer: (_, caller) => openFolder(caller) },
    exportText: {
      input: z.strictObject({ name, text }),
      answer: async ({ name, text }, caller) =>
        (await saveAs(caller, { title: 'Export rules', name, kind: RULES }, () => text)) !== null,
    },
    copyText: { input: z.strictObject({ text }), answer: ({ text }, caller) => desktopOf(caller).writeClipboard(text) },
    offerChosenFiles: { input: z.void(), answer: (_, caller) => offerChosenFiles(caller) },
    offerClipboard: { input: z.void(), answer: (_, caller) => offerClipboard(caller) },
    offerBytes: {
      input: z.strictObject({ fileName: name, bytes: z.instanceof(Uint8Array) }),
      answer: ({ fileName, bytes }) =>
        offers.addText(
          fileName,
          bytes.length > MAX_PROFILE_BYTES ? tooLarge(fileName, MAX_PROFILE_BYTES) : ok(decodeText(bytes)),
        ),
    },
    takeOffers: { input: z.void(), answer: () => offers.take() },
    add: {
      input: z.strictObject({ source: name, text }),
      answer: ({ source, text }) => keeper.change((library) => library.add(source, text)),
    },
  };
}
