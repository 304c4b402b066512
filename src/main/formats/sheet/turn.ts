import type { TurnTotal } from '../../../shared/model/match';
import { formatPoints } from '../../../shared/text/words';
import { apply } from '../../game/match/apply';
import { penaltyOfFarkle } from '../../game/match/endTurn';
import { minimumOfTurn } from '../../game/match/needs';
import { seatToPlay } from '../../game/match/standing';
import type { MatchState } from '../../game/match/state';

// What a figure in a cell says of the turn of the seat to play. A text is why it cannot be right.

function farklesOf({ profile }: MatchState): TurnTotal[] {
  return [{ points: 0 }, { points: 0, dice: profile.dice }];
}

function scoreAfter(state: MatchState, total: TurnTotal): number | undefined {
  const next = apply(state, { type: 'total', ...total });
  return next.ok ? next.value.ended?.score : undefined;
}

/** A penalty may be written in, as long as it is one that the rules give. */
export function turnFromPoints(state: MatchState, written: number): TurnTotal | string {
  if (written >= 0) return { points: written };
  const { score, farkles } = seatToPlay(state);
  const exact = farklesOf(state).find((farkle) => scoreAfter(state, farkle) === score + written);
  if (exact) return exact;
  // The floor may have cut it short, even to nothing.
  const { farklePenalty, fullSetPenalty } = state.profile.turn;
  const due = farklePenalty && farkles + 1 >= farklePenalty.after ? farklePenalty.points : 0;
  const cutShort = farklesOf(state)[[due, due + fullSetPenalty].indexOf(-written)];
  return cutShort ?? `${formatPoints(written)} is no penalty that the rules give here. Write the turn as a Farkle.`;
}

export function turnFromTotal(state: MatchState, total: number): TurnTotal | string {
  const { score } = seatToPlay(state);
  if (total > score && total !== 0) return { points: total - score };
  const resets = state.profile.totals.resets.filter((at) => at > score).map((at) => ({ points: at - score }));
  const turn = [...farklesOf(state), ...resets].find((each) => scoreAfter(state, each) === total);
  if (turn || total === 0) return turn ?? { points: 0 };
  const afterFarkle = score - penaltyOfFarkle(state);
  const farkle = afterFarkle < score ? `, and a Farkle would leave ${formatPoints(afterFarkle)}` : '';
  return `the total ${formatPoints(total)} does not add up: it was ${formatPoints(score)} before this turn${farkle}.`;
}

export function warningOfZero(state: MatchState, total: number): string | null {
  const owed = -seatToPlay(state).score;
  if (total !== 0 || owed <= 0 || owed < minimumOfTurn(state)) return null;
  return `0 was read as a Farkle, and not as ${formatPoints(owed)} banked to get back to 0.`;
}
