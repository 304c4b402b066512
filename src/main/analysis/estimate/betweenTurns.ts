import { endTurn } from '../../game/match/endTurn';
import { minimumOfTurn } from '../../game/match/needs';
import { lastRoundAfter } from '../../game/match/order';
import { firstStanding, seatStandingAt, type SeatStanding, type Standing } from '../../game/match/standing';
import { seatAt, winShares, type MatchState, type Seat } from '../../game/match/state';
import type { Finishing } from './finishing';
import { chasingChances } from './lastRound';
import type { Pace } from './pace';
import { raceChances } from './race';

/** All that the estimate knows of one set of dice. */
export interface Form {
  pace: Pace;
  finishing: Finishing;
}

const LOSSES_AHEAD = 6;

/** Each seat's chance of winning at a turn's start. */
export function chancesBetweenTurns(state: MatchState, formOf: (seat: Seat) => Form): number[] {
  if (state.stage === 'over') return winShares(state);
  const chances = state.seats.map(() => 0);
  if (state.stage === 'open') addRace(chances, state, formOf);
  else addLastRound(chances, state, formOf);
  const sum = chances.reduce((total, chance) => total + chance, 0);
  if (sum > 0) return chances.map((chance) => chance / sum);
  // Nobody can ever finish.
  return chances.map((_, seat) => (state.contenders.includes(seat) ? 1 / state.contenders.length : 0));
}

function addRace(chances: number[], state: MatchState, formOf: (seat: Seat) => Form): void {
  const { contenders, turn, profile } = state;
  const first = contenders.indexOf(turn.seat);
  const runners = [...contenders.slice(first), ...contenders.slice(0, first)].map((index) => {
    const seat = seatAt(state, index);
    const { pace, finishing } = formOf(seat);
    const handicap = (seat.score > 0 ? 0 : pace.openingCost) + penaltyLooming(state, seat, pace);
    const chasers = lastRoundAfter({ ...state, turn: { seat: index } });
    return { seat: index, distance: profile.end.target - seat.score + handicap, chasers, pace, finishing };
  });
  raceChances(runners).forEach((chance, index) => (chances[runners[index]?.seat ?? 0] = chance));
}

/** The points that the Farkles already counted against a seat will cost it, on average. */
function penaltyLooming({ profile }: MatchState, seat: Seat, { farkleRate }: Pace): number {
  function firstPenalty(from: SeatStanding): number {
    let standing: Standing = firstStanding(profile, [from]);
    for (let chance = farkleRate, losses = 0; losses < LOSSES_AHEAD; chance *= farkleRate, losses++) {
      const { ended } = (standing = endTurn(standing, 'farkle', 0));
      if (ended.penalty > 0) return chance * ended.penalty;
    }
    return 0;
  }
  return seat.farkles === 0 ? 0 : firstPenalty(seat) - firstPenalty(seatStandingAt(seat.score));
}

function addLastRound(chances: number[], state: MatchState, formOf: (seat: Seat) => Form): void {
  const order = [state.turn.seat, ...state.waiting];
  const scoreOf = (seat: number): number => seatAt(state, seat).score;
  const lead = Math.max(...state.contenders.map(scoreOf));
  const chasers = order.map((index) => {
    const seat = seatAt(state, index);
    return { score: seat.score, minimum: minimumOfTurn({ ...state, turn: { seat: index } }), pace: formOf(seat).pace };
  });
  let stands = 1;
  chasingChances(chasers, lead).forEach((chance, index) => {
    chances[order[index] ?? 0] = chance;
    stands -= chance;
  });
  const leaders = state.contenders.filter((seat) => scoreOf(seat) === lead);
  const done = leaders.filter((seat) => !order.includes(seat));
  const holders = done.length > 0 ? done : leaders;
  for (const seat of holders) chances[seat] = (chances[seat] ?? 0) + Math.max(0, stands) / holders.length;
}
