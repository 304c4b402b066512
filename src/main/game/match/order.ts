import type { Stage, TurnResult } from '../../../shared/model/match';
import { penaltyOfFarkle } from './standing';
import { freshTurn, seatAt, seatToPlay, withSeat, type MatchState } from './state';

/** Writes the turn on the score sheet and passes the dice on. `stake` is what was banked, or what was lost. */
export function endTurn(
  state: MatchState,
  outcome: TurnResult['outcome'],
  stake: number,
  byTotal: boolean = false,
): MatchState {
  const seat = seatToPlay(state);
  const failed = outcome === 'farkle' || outcome === 'short';
  const points = outcome === 'bank' ? stake : 0;
  const penalty = failed ? penaltyOfFarkle(state) : 0;
  const score = seat.score + points - penalty;
  const { stage, round, turn } = state;
  return passDice({
    ...state,
    seats: withSeat(state, turn.seat, { ...seat, score, farkles: farklesAfter(state, outcome) }),
    ended: { seat: turn.seat, round, stage, outcome, points, lost: failed ? stake : 0, penalty, score, byTotal },
  });
}

function farklesAfter(state: MatchState, outcome: TurnResult['outcome']): number {
  const { farkles } = seatToPlay(state);
  const penalty = state.profile.turn.farklePenalty;
  if (!penalty || outcome === 'bank' || state.stage === 'play-off') return 0;
  return outcome === 'sat-out' ? farkles : (farkles + 1) % penalty.after;
}

export function resign(state: MatchState, leaving: number): MatchState {
  const stays = (seat: number): boolean => seat !== leaving;
  const contenders = state.contenders.filter(stays);
  const seats = withSeat(state, leaving, { ...seatAt(state, leaving), resigned: true });
  let next: MatchState = { ...state, seats, contenders, waiting: state.waiting.filter(stays), ended: null };
  if (contenders.length <= 1) return finish(next, contenders);
  // The last round was called for a score that has now left the table.
  if (next.stage === 'last-round' && !contenders.some((seat) => reachedTarget(next, seat))) {
    next = { ...next, stage: 'open', waiting: [] };
  }
  return leaving === state.turn.seat ? passDice(next) : next;
}

function passDice(state: MatchState): MatchState {
  const { stage, waiting, contenders, turn } = state;
  if (stage !== 'open') return playRound(state, stage, waiting);
  if (!contenders.includes(turn.seat) || !reachedTarget(state, turn.seat)) {
    return beginTurn(state, 'open', contenders.find((seat) => seat > turn.seat) ?? contenders[0] ?? 0, waiting);
  }
  const others = clockwiseFrom(turn.seat, contenders).slice(0, -1);
  switch (state.profile.end.mode) {
    case 'first-to-target':
      return finish(state, [turn.seat]);
    case 'one-last-turn':
      return playRound(state, 'last-round', others);
    case 'equal-turns':
      return playRound(
        state,
        'last-round',
        others.filter((seat) => seat > turn.seat),
      );
  }
}

/** Gives the next of `order` a turn. With nobody left, the highest score wins. */
function playRound(state: MatchState, stage: Stage, order: readonly number[]): MatchState {
  const [next, ...waiting] = order;
  if (next !== undefined) return beginTurn(state, stage, next, waiting);
  const highest = Math.max(...state.contenders.map((seat) => seatAt(state, seat).score));
  const leaders = state.contenders.filter((seat) => seatAt(state, seat).score === highest);
  if (leaders.length === 1 || state.profile.end.tie === 'shared') return finish(state, leaders);
  return playRound({ ...state, contenders: leaders }, 'play-off', clockwiseFrom(state.turn.seat, leaders));
}

function beginTurn(state: MatchState, stage: Stage, seat: number, waiting: readonly number[]): MatchState {
  const round = seat > state.turn.seat ? state.round : state.round + 1;
  return { ...state, stage, round, waiting, turn: freshTurn(state.profile, seat) };
}

function finish(state: MatchState, winners: readonly number[]): MatchState {
  return { ...state, stage: 'over', contenders: winners, waiting: [], turn: freshTurn(state.profile, state.turn.seat) };
}

function reachedTarget(state: MatchState, seat: number): boolean {
  return seatAt(state, seat).score >= state.profile.end.target;
}

/** The seats in playing order, starting after `seat`. */
function clockwiseFrom(seat: number, seats: readonly number[]): number[] {
  return [...seats.filter((other) => other > seat), ...seats.filter((other) => other <= seat)];
}
