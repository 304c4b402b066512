import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { basename, join, parse } from 'node:path';
import {
  type Draft,
  NEW_PROFILE_ID,
  type ProfileDocument,
  type ProfileEntry,
  type Rules,
} from '../../../shared/protocol/channels/profiles';
import { withField } from '../../../shared/text/jsonEdit';
import type { Profile } from '../../../shared/model/profile';
import { copyDescription, copyName } from '../../../shared/text/profileCopies';
import { ok, orRefuse, Refusal, type Result } from '../../../shared/model/result';
import { describeRules } from '../../game/rules/describe';
import { JSON_SCHEMA_FILE } from '../../formats/profileJsonSchema';
import { parseProfile, readProfile } from '../../formats/profile';
import { groupOf, HEADLINE_IDS, isShipped, SHIPPED_IDS, shippedProfile, shippedText } from '../shippedProfiles';
import { isProfileFile, ProfileFolder } from './folder';
import { ProfileNotes } from './notes';
import { moveFile } from '../writeAtomically';

const NEW_TEXT = `{
  "$schema": "./${JSON_SCHEMA_FILE}",
  "format": 1,
  "name": "Our rules"
}
`;
const NOTE_FILE = 'note';

interface Listed {
  text: Result<string>;
  entry: ProfileEntry;
}

function withCard(profile: Profile): Result<Rules> {
  return ok({ profile, card: describeRules(profile) });
}

export function rulesOf(text: Result<string>, source: string): Result<Rules> {
  const profile = text.ok ? readProfile(text.value, source) : text;
  return profile.ok ? withCard(profile.value) : profile;
}

/** The shipped profiles, which never change, and the user's own. */
export class ProfileLibrary {
  readonly folder: ProfileFolder;
  private readonly notes: ProfileNotes;
  private readonly bin: string;
  private shipped: ProfileEntry[] | undefined;
  private known = new Map<string, Listed>();
  /** The new id of each file that another program has renamed, for an editor that still has the old one. */
  private readonly renamed = new Map<string, string>();

  constructor(dataFolder: string) {
    this.folder = new ProfileFolder(join(dataFolder, 'rules'));
    this.notes = new ProfileNotes(join(dataFolder, 'rule-notes'));
    this.bin = join(dataFolder, 'deleted-rules');
  }

  list(): ProfileEntry[] {
    this.shipped ??= SHIPPED_IDS.map((id) => {
      const profile = shippedProfile(id);
      return {
        id,
        name: profile.name,
        shipped: true,
        headline: HEADLINE_IDS.includes(id),
        group: groupOf(id),
        rules: withCard(profile),
      };
    });
    const before = this.known;
    this.known = new Map(this.folder.ids().map((id) => [id, this.listed(id)]));
    this.followRenames(before);
    const own = [...this.known.values()].map(({ entry }) => entry);
    return [...this.shipped, ...own.sort((a, b) => a.name.localeCompare(b.name) || a.id.length - b.id.length)];
  }

  open(askedId: string): ProfileDocument {
    const id = this.currentId(askedId);
    if (isShipped(id) || id === NEW_PROFILE_ID) {
      const text = isShipped(id) ? shippedText(id) : NEW_TEXT;
      const origin = isShipped(id) ? shippedProfile(id) : null;
      const { draft } = this.notes.read(id);
      // A newer app may ship another text, which is no conflict.
      return { id, own: false, text, origin, draft: draft && { ...draft, base: text } };
    }
    const text = this.folder.read(id);
    const note = this.notes.read(id);
    const gone = !text.ok && text.error.code === 'no-such-file' && note.draft;
    return { id, own: true, text: gone ? null : orRefuse(text), ...note };
  }

  /** Saves over the user's own file, or as a new one. Gives the file's id. */
  save(askedId: string, { text, base }: Draft): string {
    const id = this.currentId(askedId);
    const { name } = orRefuse(readProfile(text, 'The text'));
    const savedId = isProfileFile(id) ? this.replace(id, text, base) : this.create(name, text, this.open(id).origin);
    this.notes.change(id, { draft: null });
    // A rename is known by the text that was last listed.
    this.list();
    return savedId;
  }

  /** Adds a file, which may need repair. */
  add(source: string, text: string): string {
    const profile = readProfile(text, source);
    return this.create(profile.ok ? profile.value.name : parse(source).name, text, null);
  }

  duplicate(id: string): string {
    const { text, profile } = this.readable(id);
    const name = copyName(
      profile.name,
      this.list().map((entry) => entry.name),
    );
    const described = isShipped(id) ? withField(text, ['description'], copyDescription(profile.name)) : text;
    return this.create(name, withField(described, ['name'], name), profile);
  }

  /** The file keeps its name, so that whatever points to it still does. */
  rename(id: string, name: string): void {
    const { text, profile } = this.readable(id);
    const renamed = (old: string): string =>
      withField(old, ['name'], orRefuse(parseProfile({ ...profile, name })).name);
    this.folder.write(id, renamed(text));
    const { draft } = this.notes.read(id);
    if (draft?.base === text) this.notes.change(id, { draft: { text: renamed(draft.text), base: renamed(text) } });
  }

  /** Moves a file and its note to the bin. Gives the ticket that restores them. */
  remove(id: string): string {
    const path = this.folder.pathOf(id);
    if (!existsSync(path)) throw new Refusal('no-such-profile', `${id} is no longer there.`);
    mkdirSync(this.bin, { recursive: true });
    const box = mkdtempSync(join(this.bin, 'deleted-'));
    moveFile(path, join(box, id));
    if (existsSync(this.notes.pathOf(id))) moveFile(this.notes.pathOf(id), join(box, NOTE_FILE));
    return basename(box);
  }

  restore(ticket: string): string {
    const box = join(this.bin, ticket);
    const oldId = /^deleted-\w+$/.test(ticket) && existsSync(box) && readdirSync(box).find(isProfileFile);
    if (!oldId) throw new Refusal('no-such-profile', 'Those rules are no longer among the deleted ones.');
    const id = existsSync(this.folder.pathOf(oldId)) ? this.folder.freeId(parse(oldId).name) : oldId;
    this.folder.prepare();
    moveFile(join(box, oldId), this.folder.pathOf(id));
    if (existsSync(join(box, NOTE_FILE))) moveFile(join(box, NOTE_FILE), this.notes.pathOf(id));
    rmSync(box, { recursive: true });
    return id;
  }

  keepDraft(id: string, draft: Draft | null): void {
    if (!isProfileId(id)) throw new Refusal('no-such-profile', `There are no rules called "${id}".`);
    this.notes.change(this.currentId(id), { draft });
  }

  drafts(): string[] {
    return this.notes.ids().filter((id) => isProfileId(id) && this.notes.read(id).draft);
  }

  private currentId(id: string): string {
    if (!isProfileFile(id) || existsSync(this.folder.pathOf(id))) return id;
    this.list();
    return this.renamed.get(id) ?? id;
  }

  /** A file that has gone, and whose text has turned up under a new name, takes its draft and its origin there. */
  private followRenames(before: Map<string, Listed>): void {
    for (const id of this.known.keys()) this.renamed.delete(id);
    for (const id of new Set([...before.keys(), ...this.notes.ids().filter(isProfileFile)])) {
      if (this.known.has(id)) continue;
      const last = before.get(id)?.text;
      const lastText = last?.ok ? last.value : this.notes.read(id).draft?.base;
      const [newId] =
        [...this.known].find(([other, { text }]) => !before.has(other) && text.ok && text.value === lastText) ?? [];
      if (newId && this.notes.move(id, newId)) this.renamed.set(id, newId);
    }
  }

  /** A file is parsed again only when its text has changed. */
  private listed(id: string): Listed {
    const text = this.folder.read(id);
    const known = this.known.get(id);
    if (known?.text.ok && text.ok && known.text.value === text.value) return known;
    const rules = rulesOf(text, id);
    return {
      text,
      entry: { id, name: rules.ok ? rules.value.profile.name : id, shipped: false, headline: false, rules },
    };
  }

  private readable(id: string): { text: string; profile: Profile } {
    const text = isShipped(id) ? shippedText(id) : orRefuse(this.folder.read(id));
    return { text, profile: orRefuse(readProfile(text, id)) };
  }

  private create(name: string, text: string, origin: Profile | null): string {
    const id = this.folder.freeId(name, this.drafts());
    this.folder.write(id, text);
    this.notes.change(id, { origin });
    return id;
  }

  private replace(id: string, text: string, base: string | null): string {
    if (existsSync(this.folder.pathOf(id))) {
      const present = orRefuse(this.folder.read(id));
      if (present !== base) throw new Refusal('conflict', `Another program has changed ${id}.`);
      if (!readProfile(present, id).ok) this.folder.keepBroken(id);
    }
    this.folder.write(id, text);
    return id;
  }
}

export function isProfileId(id: string): boolean {
  return id === NEW_PROFILE_ID || isShipped(id) || isProfileFile(id);
}
