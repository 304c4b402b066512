import type { Face } from '../../../shared/model/dice';
import type { MatchSetup } from '../../../shared/model/match';
import { orRefuse, Refusal } from '../../../shared/model/result';
import { counted, formatPoints } from '../../../shared/text/words';
import { pointsUnit } from '../solver/game';
import { handOf } from '../../game/dice/hand';
import { placings, whyNotPlaced } from '../../game/dice/placing';
import { withFreshTurn, seatToPlay, startMatch, type MatchState } from '../../game/match/state';
import { hasBonusThrow } from '../turn/ruleNames';

export interface TypedPosition {
  scores: readonly number[];
  /** Farkles in a row, in seat order. */
  farkles?: readonly number[];
  /** From 1. */
  seat: number;
}

/** The start of a turn in a match that stands as typed. */
export function turnStartAt(setup: MatchSetup, { scores, farkles, seat }: TypedPosition): MatchState {
  const start = orRefuse(startMatch(setup));
  const { floor = 0, after = 1 } = setup.profile.turn.farklePenalty ?? {};
  if (seat > scores.length) refuse(`There is no seat ${seat} at a table of ${counted(scores.length, 'player')}.`);
  if (scores.some((score) => score < floor)) refuse(`No score can be below ${formatPoints(floor)} under these rules.`);
  if (farkles && farkles.length !== scores.length) refuse('Give --farkles one count for each score.');
  if (farkles?.some((count) => count >= after))
    refuse(`These rules count up to ${counted(after - 1, 'Farkle')} in a row.`);
  const seats = start.seats.map((at, index) => ({ ...at, score: scores[index] ?? 0, farkles: farkles?.[index] ?? 0 }));
  const state = withFreshTurn({ ...start, seats, turn: { seat: seat - 1 } });
  return { ...state, ...stageOf(state) };
}

/** A score at the target means a last round, and every score there means a play-off. */
function stageOf({ profile, seats, turn, contenders }: MatchState): Pick<MatchState, 'stage' | 'waiting'> {
  const { target, mode, tie } = profile.end;
  const others = [...contenders.slice(turn.seat + 1), ...contenders.slice(0, turn.seat)];
  const reached = (seat: number): boolean => (seats[seat]?.score ?? 0) >= target;
  if (!contenders.some(reached)) return { stage: 'open', waiting: [] };

  const level = new Set(seats.map(({ score }) => score)).size === 1;
  if (mode !== 'first-to-target' && tie === 'play-off' && level && others.length > 0) {
    return { stage: 'play-off', waiting: mode === 'equal-turns' ? contenders.slice(turn.seat + 1) : others };
  }
  const [mine = 0, theirs = 0] = [turn.seat, ...others].map((seat) => seats[seat]?.score ?? 0);
  const throwsSecond = mode === 'one-last-turn' || (mode === 'equal-turns' && turn.seat === 1);
  if (tie === 'play-off' && others.length === 1 && throwsSecond && mine >= target && mine < theirs) {
    return { stage: 'play-off', waiting: [] };
  }
  const finisher = others.findIndex(reached);
  const later = contenders.slice(turn.seat + 1);
  if (mode === 'first-to-target' || reached(turn.seat) || (mode === 'equal-turns' && later.some(reached))) {
    refuse(`With a score of ${formatPoints(target)} or more on the sheet, seat ${turn.seat + 1} has no turn left.`);
  }
  return { stage: 'last-round', waiting: mode === 'equal-turns' ? later : others.slice(0, finisher) };
}

/** The moment before `faces` were thrown, and those faces in the order of the set. Earlier dice take earlier faces. */
export function beforeTypedThrow(
  start: MatchState,
  stake: number,
  faces: readonly Face[],
): { state: MatchState; faces: Face[] } {
  const { profile, turn } = start;
  const unit = pointsUnit(profile);
  if (stake % unit !== 0) refuse(`No turn can have ${formatPoints(stake)} set aside: keeps score in steps of ${unit}.`);
  const [places] = placings(seatToPlay(start).set, turn.hand, faces);
  if (!places) refuse(whyNotPlaced(turn.hand, faces));
  const hand = handOf(places);
  const bonus = stake > 0 && hand === turn.hand && hasBonusThrow(profile.turn.hotDice);
  return {
    state: { ...start, turn: { ...turn, stake, hand, memory: bonus ? { bonus } : {} } },
    faces: places.toSorted().flatMap((place) => faces[places.indexOf(place)] ?? []),
  };
}

function refuse(message: string): never {
  throw new Refusal('bad-position', message);
}
