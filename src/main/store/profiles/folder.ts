import { copyFileSync, existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join, win32 } from 'node:path';
import { MAX_PROFILE_BYTES } from '../../../shared/protocol/channels/profiles';
import { fail, orRefuse, Refusal, type Result } from '../../../shared/model/result';
import { JSON_SCHEMA_FILE, jsonSchemaText } from '../../formats/profileJsonSchema';
import { fileNameFor } from '../fileNames';
import { readLimitedText, withinLimit } from '../readLimited';
import { makeFolder, writeAtomically } from '../writeAtomically';

/** Whether this is the plain name of a profile's file, with no way out of the folder in it. */
export function isProfileFile(id: string): boolean {
  return /^[^./\\\0][^/\\\0]*\.jsonc?$/i.test(id) && !id.endsWith('.schema.json');
}

/** The folder of the user's own profiles, as files of text. */
export class ProfileFolder {
  constructor(readonly path: string) {}

  /** Makes the folder, with the JSON Schema that its files point to. */
  prepare(): void {
    makeFolder(this.path);
    const path = join(this.path, JSON_SCHEMA_FILE);
    const present = readLimitedText(path, MAX_PROFILE_BYTES);
    if (!present.ok || present.value !== jsonSchemaText()) writeAtomically(path, jsonSchemaText());
  }

  pathOf(id: string): string {
    if (!isProfileFile(id)) throw new Refusal('no-such-profile', `"${id}" is not one of your own rule files.`);
    return join(this.path, id);
  }

  /** Whether a watcher's event names the folder itself. Windows gives its whole path, until the watcher is closed. */
  isItself(reported: string): boolean {
    return win32.basename(reported).toLowerCase() === basename(this.path).toLowerCase();
  }

  ids(): string[] {
    return existsSync(this.path) ? readdirSync(this.path).filter(isProfileFile) : [];
  }

  read(id: string): Result<string> {
    const path = this.pathOf(id);
    // Opening a pipe would wait for ever.
    if (existsSync(path) && !statSync(path).isFile()) return fail('unreadable', `${id} is not a plain file.`);
    return readLimitedText(path, MAX_PROFILE_BYTES, id);
  }

  write(id: string, text: string): void {
    writeAtomically(this.pathOf(id), orRefuse(withinLimit(text, MAX_PROFILE_BYTES, 'The text')));
  }

  /** An id made from a name, which no file has in any letter case. */
  freeId(name: string, reserved: readonly string[] = []): string {
    const taken = new Set([...this.ids(), ...reserved].map((id) => id.normalize('NFC').toLowerCase()));
    for (let count = 1; ; count++) {
      const id = `${fileNameFor(name)}${count > 1 ? `-${count}` : ''}.json`;
      if (!taken.has(id)) return id;
    }
  }

  /** Keeps the bytes of a file that could not be read, before a repair takes its place. */
  keepBroken(id: string): void {
    let copy = `${this.pathOf(id)}.broken`;
    for (let count = 2; existsSync(copy); count++) copy = `${this.pathOf(id)}.broken-${count}`;
    copyFileSync(this.pathOf(id), copy);
  }
}
