import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Draft } from '../../../shared/protocol/channels/profiles';
import type { Profile } from '../../../shared/model/profile';
import { writtenProfile } from '../../../shared/model/profileFormat';
import { profileSchema } from '../../game/rules/schema';
import { readLenientJson } from '../../formats/json/readLenientJson';
import { readLimitedText } from '../readLimited';
import { moveFile, writeAtomically } from '../writeAtomically';

/** What the app remembers about a profile. It is kept apart, so that the profile's own file holds only rules. */
export interface Note {
  origin: Profile | null;
  draft: Draft | null;
}

const MOST_BYTES = 16 * 2 ** 20;
const BLANK: Note = { origin: null, draft: null };

const noteSchema = z.strictObject({
  format: z.literal(1),
  origin: profileSchema.nullable(),
  draft: z.strictObject({ text: z.string(), base: z.string().nullable() }).nullable(),
});

/** A folder with a file for each profile that has a note, named by the profile's id. */
export class ProfileNotes {
  constructor(private readonly folder: string) {}

  pathOf(id: string): string {
    return join(this.folder, id);
  }

  ids(): string[] {
    return existsSync(this.folder) ? readdirSync(this.folder) : [];
  }

  read(id: string): Note {
    return this.load(id) ?? BLANK;
  }

  change(id: string, change: Partial<Note>): void {
    const path = this.pathOf(id);
    const old = this.load(id);
    if (!old && existsSync(path)) moveFile(path, `${path}.unreadable`);
    const { origin, draft } = { ...(old ?? BLANK), ...change };
    if (!origin && !draft) return rmSync(path, { force: true });
    writeAtomically(path, JSON.stringify({ format: 1, origin: origin && writtenProfile(origin), draft }));
  }

  /** False if it cannot be done. It never replaces a draft. */
  move(from: string, to: string): boolean {
    if (from.toLowerCase() !== to.toLowerCase() && this.read(to).draft) return false;
    try {
      if (existsSync(this.pathOf(from))) moveFile(this.pathOf(from), this.pathOf(to));
      return true;
    } catch {
      // A read-only data folder must still list its rules.
      return false;
    }
  }

  private load(id: string): Note | null {
    const text = readLimitedText(this.pathOf(id), MOST_BYTES);
    const note = text.ok ? readLenientJson(text.value, noteSchema, id) : text;
    return note.ok ? { origin: note.value.origin, draft: note.value.draft } : null;
  }
}
