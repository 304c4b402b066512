/** Stands in for the preload, so that the table's own parts run in a guest's browser as they do in the app. */
import { personCalled } from '../../shared/model/people';
import { fail, ok, type Result } from '../../shared/model/result';
import type { Outcome, ScorerView } from '../../shared/model/scorer';
import type { Settings } from '../../shared/model/settings';
import type { MatchView } from '../../shared/model/view';
import { apiOver } from '../../shared/protocol/api';
import { GUEST_REQUESTS } from '../../shared/protocol/guest';
import { link } from './link.svelte';
import { remembered } from './memory';

const notices = new EventTarget();
const preferences = remembered<Settings>('settings');

/** The match as this guest sees it. */
export function ownMatch(): MatchView | undefined {
  const match = link.table?.match;
  if (!match) return undefined;
  const you = personCalled(match, link.you?.plays)?.seat ?? null;
  return { ...match, yourSeats: you === null ? [] : [you], you };
}

export function ownPad(): ScorerView | undefined {
  const [match, pad, undoAt] = [ownMatch(), link.table?.pad, link.you?.undoAt];
  if (!match || !pad) return undefined;
  return { ...pad, match, undo: undoAt?.id === match.id && undoAt.step === match.step ? pad.undo : null, redo: null };
}

function settings(): Partial<Settings> {
  return {
    theme: 'system',
    sound: true,
    entryWay: 'total',
    ...preferences.read(),
    speed: link.table?.speed ?? 'normal',
  };
}

const known = (value: unknown): Result<unknown> => (value ? ok(value) : fail('no-such-match', 'The match has gone.'));

/** The app tells a change before it answers the request that made it, so the answer's view is always at hand. */
async function fromApp(channel: string, input: unknown): Promise<Result<unknown>> {
  const answer = await link.request(channel, input);
  if (!answer.ok) return answer;
  if (channel === 'match:play') return known(ownMatch());
  if (channel === 'scorer:undo') return known(ownPad());
  const outcome = channel === 'scorer:enter' && (answer.value as Outcome);
  if (!outcome || !outcome.done) return answer;
  const view = ownPad();
  return known(view && { done: true, view });
}

async function ask(channel: string, input: unknown): Promise<Result<unknown>> {
  if (GUEST_REQUESTS.some((allowed) => allowed === channel)) return fromApp(channel, input);
  switch (channel) {
    case 'match:open':
    case 'match:watch':
    case 'match:advance':
      return known(ownMatch());
    case 'scorer:open':
      return known(ownPad());
    case 'settings:change':
      preferences.change(input as Partial<Settings>);
      return ok(settings());
    case 'settings:read':
      return ok(settings());
    default:
      return fail('not-allowed', 'That is done on the big screen.');
  }
}

function listen(channel: string, listener: (payload: unknown) => void): () => void {
  const forward = (event: Event): void => listener((event as CustomEvent).detail);
  notices.addEventListener(channel, forward);
  return () => notices.removeEventListener(channel, forward);
}

link.onChange = (): void => {
  const match = ownMatch();
  notices.dispatchEvent(new CustomEvent('settings:onChanged', { detail: { speed: settings().speed } }));
  if (match) notices.dispatchEvent(new CustomEvent('match:onChanged', { detail: match }));
};

window.farkle = apiOver(ask, listen);
