import type { Decision, MatchEvent } from '../../shared/model/match';
import { fail, ok, type Result } from '../../shared/model/result';
import { counted } from '../../shared/text/words';
import { placesOf } from '../game/dice/hand';
import { parseThrow } from '../game/dice/throwing';
import type { MatchState } from '../game/match/state';

// Moves as the referee reads and writes them. Letters name the dice on the table, `a` first.

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

export function makeMove({ turn }: MatchState, decision: Decision): string {
  if (decision.type === 'decline') return 'throw';
  if (!('dice' in decision)) return decision.type;
  const letters = decision.dice.map((place) => LETTERS[placesOf(turn.hand).indexOf(place)]).join('');
  if (decision.type === 'keep') return `keep ${letters} ${decision.then}${decision.badge ? ' badge' : ''}`;
  return decision.how === 'extra' ? 'extra' : `${decision.how} ${letters}`;
}

/** Whether the move is legal is for the engine to say. */
export function parseMove(state: MatchState, text: string): Result<MatchEvent> {
  const words = text.trim().toLowerCase().replace(/\s+/g, ' ');
  if (words === 'take' || words === 'pass') return ok({ type: words });
  if (words === 'extra') return ok({ type: 'change', how: 'extra', dice: [state.profile.dice] });
  if (/^throw\b/.test(words)) {
    const faces = parseThrow(words.slice('throw'.length));
    return faces.ok ? ok({ type: 'throw', faces: faces.value }) : faces;
  }
  const [, kept, then, badge] = /^keep ([a-z]+) (roll|bank)( badge)?$/.exec(words) ?? [];
  const [, how, changed] = /^(chance|rethrow|set) ([a-z]+)$/.exec(words) ?? [];
  const letters = kept ?? changed;
  if (!letters) {
    const known = 'throw 11D346, keep abe roll, keep abe bank, take, chance c, rethrow ac, extra, set c, pass and new';
    return fail('bad-move', `"${text.trim().slice(0, 60)}" is not a move. Moves are written like ${known}.`);
  }
  const places = placesOf(state.turn.hand);
  const dice = [...letters].flatMap((letter) => places[LETTERS.indexOf(letter)] ?? []);
  if (dice.length < letters.length) {
    return fail(
      'not-on-table',
      `There ${places.length === 1 ? 'is' : 'are'} ${counted(places.length, 'die', 'dice')}, so the last letter is ${LETTERS[places.length - 1]}.`,
    );
  }
  if (kept) return ok({ type: 'keep', dice, then: then === 'roll' ? 'roll' : 'bank', badge: badge !== undefined });
  return ok({ type: 'change', how: how as 'chance' | 'rethrow' | 'set', dice });
}
