import { z } from 'zod';
import type { MatchEvent } from '../../shared/model/match';
import type { Entry } from '../../shared/model/scorer';
import { fail, ok, type Result } from '../../shared/model/result';
import { GUEST_REQUESTS, type GuestRequest, type SharedTable, type You } from '../../shared/protocol/guest';

const act = z.looseObject({ type: z.string(), seat: z.int().optional() }).optional();
/** The little that decides whose request it is. The host then checks all of it by the channel's own schema. */
const outline = z.looseObject({ id: z.string(), step: z.int(), move: act, entry: act });

/** What a player does in their own turn. All else, such as adding a player or adjusting a score, is the host's. */
const OF_A_TURN: readonly (Entry | MatchEvent)['type'][] = [
  'throw',
  'keep',
  'change',
  'pass',
  'take',
  'decline',
  'total',
  'farkle',
  'set-aside',
  'spend',
  'sit-out',
];

export interface Asker extends Pick<You, 'undoAt'> {
  /** -1 for a guest who only watches. */
  seat: number;
}

/** Whether a guest may ask this of the host, as the table stands. */
export function permitted(
  { match, hints }: SharedTable,
  asker: Asker,
  name: string,
  input: unknown,
): Result<GuestRequest> {
  const channel = GUEST_REQUESTS.find((known) => known === name);
  if (!channel) return fail('not-allowed', 'A guest cannot ask for that.');
  const { data } = outline.safeParse(input);
  if (!data) return fail('bad-request', 'The request names no step of a match.');
  if (data.id !== match?.id) return fail('not-allowed', 'That is not the match at this table.');
  if (asker.seat < 0) return fail('not-your-seat', 'You are watching. Ask for a seat to play.');
  if (data.step !== match.step) return fail('stale', 'The match has moved on since then.');

  if (channel === 'scorer:undo') {
    return asker.undoAt?.id === match.id && asker.undoAt.step === match.step
      ? ok(channel)
      : fail('not-allowed', 'You can undo only what you have just entered.');
  }
  if (channel === 'coach:hint' && !hints) return fail('not-allowed', 'The host has not allowed hints.');
  const done = channel === 'match:play' ? data.move : channel === 'scorer:enter' ? data.entry : undefined;
  if (done?.type === 'resign')
    return done.seat === asker.seat ? ok(channel) : fail('not-your-seat', 'That seat is not yours.');
  if (done && !OF_A_TURN.some((type) => type === done.type)) return fail('not-allowed', 'Only the host can do that.');
  if (!match.turn) return fail('over', 'The match is over.');
  if (match.turn.seat === asker.seat) return ok(channel);
  return fail('not-your-turn', `It is ${match.seats[match.turn.seat]?.name}'s turn.`);
}
