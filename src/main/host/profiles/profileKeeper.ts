import { type FSWatcher, watch } from 'node:fs';
import type { Draft } from '../../../shared/protocol/channels/profiles';
import { isProfileFile } from '../../store/profiles/folder';
import { ProfileLibrary } from '../../store/profiles/library';

const SETTLE_MS = 150;
const DRAFT_DELAY_MS = 300;

interface KeeperEvents {
  onChanged(): void;
  logError(during: string, error: unknown): void;
}

/** The library in the running app: it watches the folder, and writes drafts in the pauses of typing. */
export class ProfileKeeper {
  private readonly store: ProfileLibrary;
  private readonly events: KeeperEvents;
  private watcher: FSWatcher | undefined;
  private settling: NodeJS.Timeout | undefined;
  private readonly drafts = new Map<string, Draft | null>();
  private drafting: NodeJS.Timeout | undefined;
  private failed = false;

  constructor(dataFolder: string, events: KeeperEvents) {
    this.events = events;
    this.store = new ProfileLibrary(dataFolder);
  }

  /** With every draft written. */
  get library(): ProfileLibrary {
    this.flush();
    this.watch();
    return this.store;
  }

  /** Changes the library, and tells the windows. */
  change<Value>(work: (library: ProfileLibrary) => Value): Value {
    const value = work(this.library);
    this.events.onChanged();
    return value;
  }

  keepDraft(id: string, draft: Draft | null): void {
    this.drafts.set(id, draft);
    // After a failure the next draft is written at once, so that the user hears of it.
    if (this.failed) this.writeDrafts();
    else this.drafting ??= setTimeout(() => this.flush(), DRAFT_DELAY_MS);
  }

  flush(): void {
    try {
      this.writeDrafts();
    } catch (error) {
      this.events.logError('keeping a draft', error);
    }
  }

  private writeDrafts(): void {
    clearTimeout(this.drafting);
    this.drafting = undefined;
    for (const [id, draft] of this.drafts) {
      this.failed = true;
      this.store.keepDraft(id, draft);
      this.drafts.delete(id);
      this.failed = false;
    }
  }

  /** Without a watcher the library still works, so a folder that cannot be made or watched is only logged. */
  private watch(): void {
    if (this.watcher) return;
    const { folder } = this.store;
    const stop = (): void => {
      this.watcher?.close();
      this.watcher = undefined;
    };
    try {
      folder.prepare();
      this.watcher = watch(folder.path, { persistent: false }, (_event, file) => {
        // An event for the folder itself means that it has gone. The next request makes and watches it again.
        if (file !== null && folder.isItself(file)) stop();
        else if (file !== null && !isProfileFile(file)) return;
        clearTimeout(this.settling);
        this.settling = setTimeout(() => this.events.onChanged(), SETTLE_MS);
      }).on('error', stop);
    } catch (error) {
      this.events.logError('watching the rules folder', error);
    }
  }
}
