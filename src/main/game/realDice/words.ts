import type { TurnResult } from '../../../shared/model/match';
import { formatPoints, listed } from '../../../shared/text/words';
import { leastBankFor, minimumOfTurn } from '../match/needs';
import { penaltyOfFarkle } from '../match/endTurn';
import { pointsToLead, pointsToWin } from '../match/order';
import { seatAt, seatToPlay, winnersOf, type MatchState } from '../match/state';

export function nameAt(state: MatchState, seat: number): string {
  return seatAt(state, seat).setup.name;
}

export function namesAt(state: MatchState, seats: readonly number[]): string {
  return listed(seats.map((seat) => nameAt(state, seat)));
}

/** "450", "Farkle" or "missed turn" */
export function turnWords({ outcome, points }: TurnResult): string {
  return outcome === 'bank' ? formatPoints(points) : outcome === 'sat-out' ? 'missed turn' : 'Farkle';
}

/** The one line that tells the room where the match stands. */
export function headlineOf(state: MatchState): string {
  if (state.stage === 'over') return resultOf(state);
  const { setup, score } = seatToPlay(state);
  const needs = (points: number, goal: string): string =>
    `${setup.name} needs ${formatPoints(leastBankFor(state, points))} to ${goal}`;
  const toWin = pointsToWin(state);
  const toLead = pointsToLead(state);
  if (toLead !== null && toLead <= 0) return `${setup.name} is in the lead`;
  if (toWin !== null) return needs(toWin, 'win');
  if (toLead !== null) return needs(toLead, 'take the lead');
  if (score === 0) return `${setup.name} has yet to score`;
  return needs(state.profile.end.target - score, `reach ${formatPoints(state.profile.end.target)}`);
}

function resultOf(state: MatchState): string {
  const winners = winnersOf(state);
  const [first] = winners;
  if (first === undefined) return 'The match ended with no winner';
  const score = formatPoints(seatAt(state, first).score);
  return `${namesAt(state, winners)} ${winners.length === 1 ? 'wins' : 'share the win'} with ${score}`;
}

export function remindersOf(state: MatchState): string[] {
  if (state.stage === 'over') return [];
  const minimum = minimumOfTurn(state);
  const penalty = penaltyOfFarkle(state);
  const purpose = minimum > state.profile.turn.minimumBank ? 'to get on the board' : 'to bank';
  const hotDice = state.turn.stake > 0 && state.turn.hand === seatToPlay(state).set.full;
  return [
    minimum > 0 && `${formatPoints(minimum)} ${purpose}`,
    penalty > 0 && `A Farkle now costs ${formatPoints(penalty)}`,
    hotDice && (state.turn.memory.bonus ? 'Bonus throw' : 'Hot dice'),
  ].filter((reminder) => reminder !== false);
}
