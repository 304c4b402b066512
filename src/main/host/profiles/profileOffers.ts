import { basename } from 'node:path';
import { MAX_PROFILE_BYTES, type OfferedProfile } from '../../../shared/protocol/channels/profiles';
import type { Result } from '../../../shared/model/result';
import { rulesOf } from '../../store/profiles/library';
import { readLimitedText } from '../../store/readLimited';
import type { Notify } from '../notices';

/** Rules from outside, for the user to add or not. They wait until taken, so none is lost while a window loads. */
export class ProfileOffers {
  readonly #waiting: OfferedProfile[] = [];
  readonly #notify: Notify;

  constructor(notify: Notify) {
    this.#notify = notify;
  }

  addText(source: string, text: Result<string>): void {
    this.#waiting.push({ source, text: text.ok ? text.value : null, rules: rulesOf(text, source) });
    this.#notify('profiles', 'onOffered', null);
  }

  addFile(path: string): void {
    this.addText(basename(path), readLimitedText(path, MAX_PROFILE_BYTES, basename(path)));
  }

  take(): OfferedProfile[] {
    return this.#waiting.splice(0);
  }
}
