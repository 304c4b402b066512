import type { Face } from '../../../shared/model/dice';
import type { LogEntry, MatchEvent } from '../../../shared/model/match';
import { nameKey } from '../../../shared/text/names';
import { fail, ok, type Result } from '../../../shared/model/result';
import type { Entry } from '../../../shared/model/scorer';
import { apply } from '../match/apply';
import { selectionsOf } from '../match/choices';
import { handOf, placesOf } from '../dice/hand';
import { placings, whyNotPlaced } from '../dice/placing';
import type { Moment, Replay } from '../match/replay';
import { seatToPlay, type MatchState } from '../match/state';
import { tallyOfKept } from '../match/play';
import { diceToThrow } from '../turn/phase';
import { spliceBetween } from './undo';

/** What to add to the log for an entry. Whether it is legal is for the engine to say as it is added. */
export function logEntryFor(played: Replay, entry: Entry): Result<LogEntry> {
  const { state } = played;
  switch (entry.type) {
    case 'farkle':
      // A safe bonus throw that scores nothing still banks.
      return ok(
        state.turn.memory.bonus ? { type: 'set-aside', faces: [], then: 'bank' } : { type: 'total', points: 0 },
      );
    case 'throw':
    case 'set-aside':
      return placed(played, entry);
    case 'join': {
      const twin = state.seats.find(({ setup }) => nameKey(setup.name) === nameKey(entry.name));
      if (!twin) return ok(entry);
      return fail('same-name', `${twin.setup.name} is on the sheet already. Give the new player another name.`);
    }
    default:
      return ok(entry);
  }
}

type FacesEvent = Extract<MatchEvent, { type: 'throw' | 'set-aside' }>;

/**
 * Nobody types which die showed which face, so earlier faces of the turn were placed by a guess. A later throw can
 * prove it wrong: a Head comes up, though its die was thought to be set aside. Then those faces are placed again.
 */
function placed({ state, moments }: Replay, event: FacesEvent): Result<LogEntry> {
  const { thrown } = state.turn;
  const hand = diceToThrow(state.turn);
  const counted = event.type === 'set-aside' || event.faces.length === placesOf(hand).length;
  if (state.stage === 'over' || thrown || !counted) return ok(event);
  const [direct] = waysToPlace(state, event);
  if (direct) return ok(direct);

  const { full } = seatToPlay(state).set;
  const start = moments.findLastIndex(({ before: { turn } }) => turn.hand === full && !turn.thrown);
  const first = moments[start];
  const events = hand !== full && first && placeAgain(first.before, moments.slice(start), event, new Set());
  if (!events) return fail('impossible-face', whyNotPlaced(hand, event.faces));
  const before = moments.map((moment) => moment.event);
  return ok({ type: 'amend', reason: 'correction', ...spliceBetween(before, [...before.slice(0, start), ...events]) });
}

function placeAgain(
  state: MatchState,
  moments: readonly Moment[],
  last: FacesEvent,
  deadEnds: Set<string>,
): MatchEvent[] | null {
  const [moment, ...later] = moments;
  if (!moment) {
    const [event] = waysToPlace(state, last);
    return event ? [event] : null;
  }
  const key = `${later.length} ${state.turn.hand} ${state.turn.thrown?.faces.join('')}`;
  if (deadEnds.has(key)) return null;
  for (const event of waysToRepeat(state, moment)) {
    const next = apply(state, event);
    const rest = next.ok && placeAgain(next.value, later, last, deadEnds);
    if (rest) return [event, ...rest];
  }
  deadEnds.add(key);
  return null;
}

function waysToRepeat(state: MatchState, { event, before }: Moment): Iterable<MatchEvent> {
  if (event.type === 'throw' || event.type === 'set-aside') return waysToPlace(state, event);
  const { hand, thrown } = state.turn;
  if (event.type !== 'keep' || !thrown) return [event];
  const tally = tallyOfKept(before.turn, handOf(event.dice));
  const keeps = thrown.keeps.filter((keep) => keep.tally === tally);
  return selectionsOf(hand, thrown.faces, keeps).map(({ kept }) => ({ ...event, dice: placesOf(kept) }));
}

function* waysToPlace(state: MatchState, event: FacesEvent): Generator<FacesEvent> {
  for (const places of placings(seatToPlay(state).set, diceToThrow(state.turn), event.faces)) {
    if (event.type === 'set-aside') yield { ...event, dice: places };
    else yield { ...event, faces: inOrderOfSet(event.faces, places) };
  }
}

function inOrderOfSet(faces: readonly Face[], places: readonly number[]): Face[] {
  return placesOf(handOf(places)).flatMap((place) => faces[places.indexOf(place)] ?? []);
}
