import { app, type BrowserWindow, clipboard, dialog, shell } from 'electron';
import { join } from 'node:path';
import { z } from 'zod';
import { MAX_PROFILE_BYTES, type profilesChannels } from '../../../shared/protocol/channels/profiles';
import { ok, Refusal } from '../../../shared/model/result';
import { decodeText } from '../../formats/json/decodeText';
import { fileNameFor } from '../../store/fileNames';
import { isProfileId } from '../../store/profiles/library';
import { tooLarge, withinLimit } from '../../store/readLimited';
import { writeAtomically } from '../../store/writeAtomically';
import type { Handlers } from '../../desktop/ipc';
import { ProfileKeeper } from '../profiles/profileKeeper';
import { offerProfileFile, offerProfileText, takeOffers } from '../profiles/profileOffers';
import type { Services } from '../services';

const FILTERS = [{ name: 'Rule profiles', extensions: ['json', 'jsonc'] }];

const name = z.string().max(1000);
const id = name.refine(isProfileId, 'is not the name of any rules.');
const which = z.strictObject({ id });
/** A draft may be over the limit of a file for a while. */
const text = z.string().max(4 * MAX_PROFILE_BYTES);
const draft = z.strictObject({ text, base: text.nullable() });

async function exportText(window: BrowserWindow, profileName: string, content: string): Promise<boolean> {
  const defaultPath = join(app.getPath('documents'), `${fileNameFor(profileName)}.json`);
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title: 'Export rules',
    defaultPath,
    filters: FILTERS,
  });
  if (!canceled) writeAtomically(filePath, content);
  return !canceled;
}

async function offerChosenFiles(window: BrowserWindow): Promise<void> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title: 'Import rules',
    filters: [...FILTERS, { name: 'All files', extensions: ['*'] }],
    properties: ['openFile', 'multiSelections'],
  });
  for (const path of filePaths) offerProfileFile(path);
}

async function offerClipboard(): Promise<void> {
  // Text from a chat or a web page often comes in a code fence.
  const pasted = (await clipboard.readText()).replace(/^\ufeff/, '').replace(/^\s*```\w*\r?\n([^]*)```\s*$/, '$1');
  if (pasted.trim() === '') throw new Refusal('empty', 'The clipboard has no text. Copy the text of some rules first.');
  offerProfileText('Pasted text', withinLimit(pasted, MAX_PROFILE_BYTES, 'The pasted text'));
}

async function openFolder(path: string): Promise<void> {
  if (await shell.openPath(path)) throw new Refusal('not-opened', `No program could open the folder. It is at ${path}`);
}

export function profilesHandlers({ folder }: Services): Handlers<typeof profilesChannels> {
  const keeper = new ProfileKeeper(folder);
  app.on('will-quit', () => keeper.flush());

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
    openFolder: { input: z.void(), answer: () => openFolder(keeper.library.folder.path) },
    exportText: {
      input: z.strictObject({ name, text }),
      answer: ({ name, text }, { window }) => exportText(window, name, text),
    },
    copyText: { input: z.strictObject({ text }), answer: ({ text }) => clipboard.writeText(text) },
    offerChosenFiles: { input: z.void(), answer: (_, { window }) => offerChosenFiles(window) },
    offerClipboard: { input: z.void(), answer: offerClipboard },
    offerBytes: {
      input: z.strictObject({ fileName: name, bytes: z.instanceof(Uint8Array) }),
      answer: ({ fileName, bytes }) =>
        offerProfileText(
          fileName,
          bytes.length > MAX_PROFILE_BYTES ? tooLarge(fileName, MAX_PROFILE_BYTES) : ok(decodeText(bytes)),
        ),
    },
    takeOffers: { input: z.void(), answer: takeOffers },
    add: {
      input: z.strictObject({ source: name, text }),
      answer: ({ source, text }) => keeper.change((library) => library.add(source, text)),
    },
  };
}
