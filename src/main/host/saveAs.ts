import { existsSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { Refusal } from '../../shared/model/result';
import { fileNameFor } from '../store/fileNames';
import { writeAtomically } from '../store/writeAtomically';
import { desktopOf, type Caller, type FileKind } from './caller';

interface Saving {
  title: string;
  /** Any text. The file's suggested name is made from it. */
  name: string;
  kind: FileKind;
  /** Endings that are left as they are typed, beside those of the kind. */
  alsoEndings?: readonly string[];
}

/** Asks where to save, and adds a missing ending. Null if the user cancels. */
export async function askWhereToSave(caller: Caller, saving: Saving): Promise<string | null> {
  const { title, name, kind, alsoEndings = [] } = saving;
  const [usual] = kind.extensions;
  const chosen = await desktopOf(caller).chooseSavePath({ title, kind, fileName: `${fileNameFor(name)}.${usual}` });
  if (chosen === null) return null;
  if ([...kind.extensions, ...alsoEndings].includes(extname(chosen).slice(1).toLowerCase())) return chosen;
  // On Linux the dialog adds no ending, and so has not asked about replacing the file that has one.
  const path = `${chosen.replace(/\.$/, '')}.${usual}`;
  if (!existsSync(path)) return path;
  throw new Refusal('exists', `${basename(path)} already exists. To replace it, choose it in full.`);
}

/** Asks where, and saves there. Gives the path, or null if the user cancels. */
export async function saveAs(
  caller: Caller,
  saving: Saving,
  content: () => string | Promise<string | Uint8Array>,
): Promise<string | null> {
  const path = await askWhereToSave(caller, saving);
  if (path !== null) writeAtomically(path, await content());
  return path;
}
