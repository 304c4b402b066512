import type { TurnResult } from '../../../shared/model/match';
import { formatPoints, listed } from '../../../shared/text/words';
import { targetOf, type SpecialThrow } from '../../../shared/model/profile';
import { leastBankFor } from '../match/needs';
import { remindersOf } from '../view/reminders';
import { pointsToLead, pointsToWin } from '../match/order';
import { seatAt, seatToPlay, winnersOf } from '../match/standing';
import type { MatchState } from '../match/state';

export function nameAt(state: MatchState, seat: number): string {
  return seatAt(state, seat).setup.name;
}

export function namesAt(state: MatchState, seats: readonly number[]): string {
  return listed(seats.map((seat) => nameAt(state, seat)));
}

/** "450", "Farkle" or "missed turn" */
export function turnWords({ outcome, points, special }: TurnResult): string {
  if (special || outcome === 'overshot') return special ?? 'overshoot';
  return outcome === 'bank' ? formatPoints(points) : outcome === 'sat-out' ? 'missed turn' : 'Farkle';
}

/** "Six of a kind: wins" */
export function specialWords({ name, effect }: SpecialThrow): string {
  return `${name}: ${effect === 'farkle' ? 'Farkle' : effect}`;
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
  const target = targetOf(state.profile);
  if (target === null)
    return `${setup.name} has ${formatPoints(score)}, in round ${state.round} of ${state.profile.end.rounds}`;
  return needs(target - score, `reach ${formatPoints(target)}`);
}

function resultOf(state: MatchState): string {
  const winners = winnersOf(state);
  const [first] = winners;
  if (first === undefined) return 'The match ended with no winner';
  const score = formatPoints(seatAt(state, first).score);
  return `${namesAt(state, winners)} ${winners.length === 1 ? 'wins' : 'share the win'} with ${score}`;
}

export function remindersAtKeypad(state: MatchState, hasKept: boolean): string[] {
  if (state.stage === 'over') return [];
  const { hand, memory, lying } = state.turn;
  const hotDice = hasKept && hand === seatToPlay(state).set.full && !lying;
  return [...remindersOf(state), ...(hotDice ? [memory.bonus ? 'Bonus throw' : 'Hot dice'] : [])];
}
