import { basename } from 'node:path';
import { MAX_PROFILE_BYTES, type Offer } from '../../../shared/protocol/channels/profiles';
import type { Result } from '../../../shared/model/result';
import { rulesOf } from '../../store/profiles/library';
import { readLimitedText } from '../../store/readLimited';
import { notify } from '../../desktop/ipc';

/** They wait here until a window takes them, so that one made while the window loads is not lost. */
const waiting: Offer[] = [];

export function offerProfileText(source: string, text: Result<string>): void {
  waiting.push({ source, text: text.ok ? text.value : null, rules: rulesOf(text, source) });
  notify('profiles', 'onOffered', null);
}

/** Shows the user a profile's file, and asks whether to add it to their rules. */
export function offerProfileFile(path: string): void {
  offerProfileText(basename(path), readLimitedText(path, MAX_PROFILE_BYTES, basename(path)));
}

export function takeOffers(): Offer[] {
  return waiting.splice(0);
}
