import type { Face } from '../../../shared/model/dice';
import type { LogEntry, MatchEvent } from '../../../shared/model/match';
import { nameKey } from '../../../shared/text/names';
import { fail, ok, type Result } from '../../../shared/model/result';
import type { Entry } from '../../../shared/model/scorer';
import { apply } from '../match/apply';
import { changesNow, selectionsOf } from '../match/choices';
import { handOf, placesOf } from '../dice/hand';
import { placings, whyNotPlaced } from '../dice/placing';
import { startOfTurn, type Moment, type Replay } from '../match/replay';
import { seatToPlay } from '../match/standing';
import type { MatchState } from '../match/state';
import { tallyOfKept } from '../match/play';
import { diceToThrow } from '../turn/phase';
import { specialAmong } from './events';
import { totalEvent, type ToldTotal } from './details';
import { spliceBetween } from './undo';

/** What to add to the log for an entry. Whether it is legal is for the engine to say as it is added. */
export function logEntryFor(played: Replay, entry: Entry): Result<LogEntry> {
  const { state } = played;
  const total = totalOf(state, entry);
  if (total) return ok(totalEvent(state, total));
  switch (entry.type) {
    case 'farkle':
      return ok(state.turn.thrown ? { type: 'pass' } : { type: 'set-aside', faces: [], then: 'bank' });
    case 'throw':
    case 'set-aside':
      return placed(played, entry);
    case 'join': {
      const twin = state.seats.find(({ setup }) => nameKey(setup.name) === nameKey(entry.name));
      if (!twin) return ok(entry);
      return fail('same-name', `${twin.setup.name} is on the sheet already. Give the new player another name.`);
    }
    default:
      return ok(entry as MatchEvent);
  }
}

/** The entry as a turn's total, or null if it is none. */
export function totalOf(state: MatchState, entry: Entry): ToldTotal | null {
  const { turn, profile } = state;
  const special = entry.type === 'set-aside' && specialAmong(state, entry.faces);
  if (special) {
    const dice = Math.min(profile.dice, placesOf(turn.hand).length);
    return { type: 'total', points: 0, dice, lost: turn.stake, special: profile.specialThrows.indexOf(special) };
  }
  if (entry.type !== 'farkle') return entry.type === 'total' ? entry : null;
  // These throws are known well enough to be judged, and a safe bonus throw that scores nothing still banks.
  const judged = turn.thrown ? turn.thrown.miss : turn.memory.bonus;
  return judged && entry.special === undefined ? null : { ...entry, type: 'total', points: 0 };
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
  const fullThrow = moments.findLastIndex(({ before: { turn } }) => diceToThrow(turn) === full && !turn.thrown);
  const start = Math.max(fullThrow, startOfTurn(moments));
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
  if ((event.type !== 'keep' && event.type !== 'change') || !thrown) return [event];
  const tally = tallyOfKept(before.turn, handOf(event.dice));
  if (event.type === 'change') {
    const alike = changesNow(state).filter(
      ({ how, dice }) => how === event.how && tallyOfKept(state.turn, dice) === tally,
    );
    return alike.map(({ dice }) => ({ ...event, dice: placesOf(dice) }));
  }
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
