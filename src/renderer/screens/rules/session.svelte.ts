import { createContext } from 'svelte';
import type { Reading } from '../../../shared/protocol/channels/editor';
import type { ProfileDocument } from '../../../shared/protocol/channels/profiles';
import { withField } from '../../../shared/text/jsonEdit';
import type { Profile } from '../../../shared/model/profile';
import { copyDescription, copyName } from '../../../shared/text/profileCopies';
import { inLowestFormat } from '../../../shared/text/profileText';
import { type FieldPath, fieldName, type Shape, type TextProblem, withValue } from '../../../shared/model/reading';
import { orRefuse } from '../../../shared/model/result';
import { api, succeeded } from '../../shell/api.svelte';
import { toastError } from '../../ui/toasts.svelte';
import { UndoStack } from './undoStack.svelte';

function withPlainLineEnds(text: string | null): string {
  return text?.replace(/\r\n?/g, '\n') ?? '';
}

async function read(text: string): Promise<Reading> {
  const reading = await api.editor.read({ text });
  return reading.ok
    ? reading.value
    : { profile: null, problems: [{ ...reading.error, path: [], line: 1, from: 0, to: 0 }] };
}

/** One profile in the editor. Its text is the only truth: the form edits the text, and shows what was read from it. */
export class Session {
  readonly history = new UndoStack();
  id = $state('');
  own = $state(false);
  text = $state('');
  /** The file's text when the edit began. */
  base = $state<string | null>(null);
  /** Another program has removed the file. That alone is no unsaved change. */
  gone = $state(false);
  /** Null while the text cannot be read. */
  profile = $state.raw<Profile | null>(null);
  problems = $state.raw<TextProblem[]>([]);
  /** The last version that could be played. */
  playable = $state.raw<Profile | null>(null);
  /** What another program left in the file, while there are edits here too. */
  rival = $state.raw<{ text: string } | null>(null);
  origin = $state.raw<Profile | null>(null);
  #saved = $state.raw<Profile | null>(null);
  #saving: Promise<boolean> | null = null;

  readonly dirty = $derived(this.text !== withPlainLineEnds(this.base));
  /** What the changes are measured against: the rules that these were copied from, or else the saved ones. */
  readonly original = $derived(this.origin ?? this.#saved);

  private constructor(
    readonly shape: Shape,
    private readonly takenNames: string[],
  ) {}

  static async open(id: string): Promise<Session> {
    const [shape, list, opened] = await Promise.all([
      api.editor.shape(),
      api.profiles.list(),
      api.profiles.open({ id }),
    ]);
    const session = new Session(
      orRefuse(shape),
      orRefuse(list).map(({ name }) => name),
    );
    await session.#begin(orRefuse(opened));
    return session;
  }

  get originalName(): string {
    return this.origin?.name ?? (this.own ? 'the saved rules' : 'the defaults');
  }

  /** A change in the form. Several fields change as one step. */
  set(...changes: [path: FieldPath, value: unknown][]): void {
    if (!this.profile) return;
    let { text, profile } = this;
    const [path = [], value] = changes[0] ?? [];
    const naming = this.dirty ? [] : this.#copyNaming();
    for (const change of [...naming, ...changes]) {
      text = withField(text, ...change);
      profile = withValue(profile, ...change);
    }
    const typed = typeof value === 'number' || /(name|description|faces\[\d\])$/.test(fieldName(path));
    this.history.record(this.text, typed ? fieldName(path) : '');
    // The form shows the change at once, before the text has been read back.
    this.profile = profile;
    this.#change(inLowestFormat(text, profile));
  }

  type(text: string): void {
    this.history.record(this.text, 'text');
    this.#change(text);
  }

  undo(): void {
    this.#change(this.history.undo(this.text));
  }

  redo(): void {
    this.#change(this.history.redo(this.text));
  }

  /** Goes back to the saved text. It can be undone. */
  discard(): void {
    this.history.record(this.text);
    this.#change(withPlainLineEnds(this.base));
  }

  /** A second click while it saves must not make a second file. */
  save(): Promise<boolean> {
    return (this.#saving ??= this.#save().finally(() => (this.#saving = null)));
  }

  /** Takes in what another program did to the file, or asks if there are edits here too. */
  async followFile(): Promise<void> {
    await this.#saving;
    if (!this.own) return;
    const { base } = this;
    const opened = await api.profiles.open({ id: this.id });
    if (this.#saving || base !== this.base) return;
    if (!opened.ok && opened.error.code !== 'no-such-file') return;
    const text = opened.ok ? opened.value.text : null;
    this.gone = text === null;
    // The file may have been renamed.
    if (opened.ok) this.id = opened.value.id;
    if (text === base || text === null) this.rival = null;
    else if (this.dirty && withPlainLineEnds(text) !== this.text) this.rival = { text };
    else this.settle(text, 'theirs');
  }

  /** Accepts that the file now holds `text`. The version that is not kept is one undo away. */
  settle(text: string, keep: 'mine' | 'theirs'): void {
    this.rival = null;
    void this.#rebase(text);
    if (keep === 'theirs' && this.dirty) this.discard();
    else this.#change(this.text);
  }

  async #begin({ id, own, text, origin, draft }: ProfileDocument): Promise<void> {
    Object.assign(this, { id, own, origin, text: withPlainLineEnds(draft?.text ?? text) });
    await Promise.all([this.#rebase(draft ? draft.base : text), this.#read()]);
    if (draft) await this.followFile();
  }

  async #rebase(base: string | null): Promise<void> {
    this.base = base;
    const { profile, problems } = await read(base ?? '');
    if (base === this.base) this.#saved = problems.length === 0 ? profile : null;
  }

  async #save(): Promise<boolean> {
    if (this.#copyNaming().length > 0) this.set(...this.#copyNaming());
    await this.#settleFormat();
    const { id, text, base } = this;
    const saved = await api.profiles.save({ id, text, base });
    if (!saved.ok) {
      if (saved.error.code === 'conflict') void this.followFile();
      else toastError(saved.error.message);
      return false;
    }
    if (!this.own) this.history.rewrite((step) => this.#asCopy(step), this.text);
    Object.assign(this, { id: saved.value, own: true, gone: false });
    await this.#rebase(text);
    if (this.text !== text) {
      void api.profiles.keepDraft({ id, draft: null });
      this.#change(this.text);
    }
    return true;
  }

  /** Keys typed in the JSON view may have changed which format the rules need. */
  async #settleFormat(): Promise<void> {
    const { text } = this;
    const { profile } = await read(text);
    const settled = profile && text === this.text ? inLowestFormat(text, profile) : text;
    if (settled !== text) this.type(settled);
  }

  /** A copy of shipped rules takes a name and a description of its own. */
  #copyWords(): { key: 'name' | 'description'; shipped: string; own: string }[] {
    if (this.own || !this.origin) return [];
    const { name, description } = this.origin;
    return [
      { key: 'name', shipped: name, own: copyName(name, this.takenNames) },
      { key: 'description', shipped: description, own: copyDescription(name) },
    ];
  }

  #copyNaming(): [FieldPath, string][] {
    return this.#copyWords().flatMap(({ key, shipped, own }) =>
      this.profile?.[key] === shipped ? [[[key], own]] : [],
    );
  }

  /** By plain replacement, as a step of the history may be text that cannot be read. */
  #asCopy(text: string): string {
    const entry = (key: string, value: string): string => `"${key}": ${JSON.stringify(value)}`;
    return this.#copyWords().reduce(
      (named, { key, shipped, own }) => named.replace(entry(key, shipped), () => entry(key, own)),
      text,
    );
  }

  #change(text: string): void {
    this.text = text;
    void succeeded(api.profiles.keepDraft({ id: this.id, draft: this.dirty ? { text, base: this.base } : null }));
    void this.#read();
  }

  async #read(): Promise<void> {
    const { text } = this;
    const { profile: found, problems } = await read(text);
    if (text !== this.text) return;
    // The form already shows most changes, and need not be drawn again.
    const profile = JSON.stringify(found) === JSON.stringify(this.profile) ? this.profile : found;
    Object.assign(this, { profile, problems });
    if (problems.length === 0) this.playable = profile;
  }
}

export const [getSession, setSession] = createContext<Session>();
