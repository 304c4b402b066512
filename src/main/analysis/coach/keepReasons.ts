import { targetOf } from '../../../shared/model/profile';
import { STRIKE_NAMES } from '../../../shared/text/strikes';
import { formatPoints } from '../../../shared/text/words';
import { exactlyNeeded } from '../../game/match/banking';
import { afterStop, penaltyOfFarkle, type AfterTurn } from '../../game/match/endTurn';
import { pointsToLead, reachedTarget } from '../../game/match/order';
import { bestRivalScore, seatToPlay, winShares } from '../../game/match/standing';
import type { MatchState } from '../../game/match/state';
import { forPoints, leavesStuck, riskOf } from '../turn/forPoints';
import { bankedBy, type LegalMove } from '../turn/legalMoves';
import { plainMeanTurn } from '../turn/worthPlans';
import { diceAfter, diceWord, lowered, riskPhrase, riskWord } from './phrases';

// Why one keep is better than another. What a bank leads to is read off the match that follows it.

export function whyThisKeep(state: MatchState, best: LegalMove, other: LegalMove): string {
  if (best.short) return 'nothing else does any better';
  if (other.short)
    return other.stake > exactlyNeeded(state) ? 'that would go past the target' : 'that would lose the turn';
  const harm = harmOf(state, other);
  if (harm && !harmOf(state, best)) return harm;
  if (best.next) return other.next ? whyTheseDice(state, best, other) : whyThrow(state, best, other);
  return other.next ? whyBank(state, best, other) : whyThisBank(state, best, other);
}

export function wins(state: MatchState, move: LegalMove): boolean {
  const after = move.short ? null : afterEnding(state, move);
  return after !== null && after.stage === 'over' && winShares(after)[state.turn.seat] === 1;
}

export function whyWinning({ seats }: MatchState): string {
  return seats.length === 1 ? 'that finishes the match' : 'that wins the match';
}

function afterEnding(state: MatchState, { stop, stake }: LegalMove): AfterTurn<MatchState> | null {
  return stop && afterStop(state, stop, stake);
}

/** How far ahead of the best rival a bank leaves the player. NaN for someone alone. */
function leadAfter(state: MatchState, bank: LegalMove): number {
  const { seats } = afterEnding(state, bank) ?? state;
  const after = { ...state, seats };
  return seats.length === 1 ? NaN : seatToPlay(after).score - bestRivalScore(after);
}

function endsTheRace(state: MatchState, bank: LegalMove): boolean {
  const after = afterEnding(state, bank) ?? state;
  return state.stage !== 'open' || pointsToLead(state) !== null || reachedTarget(after, state.turn.seat);
}

/** What the rules do to this bank that no player could want. */
function harmOf(state: MatchState, bank: LegalMove): string | null {
  if (leavesStuck(state, bank)) return 'no turn can reach the target from the score that bank would leave';
  const { score = Infinity, strikes = [] } = afterEnding(state, bank)?.ended ?? {};
  const strike = strikes.findLast(({ seat }) => seat === state.turn.seat);
  return strike && score <= seatToPlay(state).score
    ? `that bank would cost you your score (${lowered(STRIKE_NAMES[strike.rule])})`
    : null;
}

/** The dice that a bank leaves for the next player to take. */
function offeredBy(state: MatchState, bank: LegalMove): number {
  return afterEnding(state, bank)?.turn.offer?.dice ?? 0;
}

function whyThisBank(state: MatchState, best: LegalMove, other: LegalMove): string {
  const gain = bankedBy(best) - bankedBy(other);
  if (gain > 0) return `that is ${formatPoints(gain)} more, at no risk`;
  if (offeredBy(state, best) < offeredBy(state, other)) return 'it leaves the next player fewer dice to take';
  if (exactlyNeeded(state) < Infinity) return 'it leaves an easier way to land on the target';
  const passes = state.stage === 'open' && endsTheRace(state, other) && !endsTheRace(state, best);
  return passes
    ? 'reaching the target would start the last round on too small a lead'
    : 'a higher score would do you no good here';
}

function whyBank(state: MatchState, best: LegalMove, other: LegalMove): string {
  const lead = leadAfter(state, best);
  const risk = riskPhrase(state, other);
  if (riskOf(state, other) === 0) return 'more points would do you no good here';
  if (endsTheRace(state, best) && lead === 0) return `the bank ties the lead, and ${risk}`;
  if (endsTheRace(state, best) && lead > 0)
    return `the bank leads by ${formatPoints(lead)} in the last round, and ${risk}`;
  const strike = afterEnding(state, best)?.ended.strikes?.find(({ seat }) => seat !== state.turn.seat);
  if (strike && strike.points < 0) return `${risk}, and the bank costs a rival ${formatPoints(-strike.points)}`;
  const penalty = penaltyOfFarkle(state);
  if (penalty > 0) return `${risk}, and one more Farkle costs ${formatPoints(penalty)}`;
  const { valueOf } = forPoints(state);
  if (valueOf(other) <= valueOf(best)) return `${risk}, too often for what is at stake`;
  if (lead > 0) return `${risk}, and the bank leaves you ${formatPoints(lead)} ahead, where you can play safe`;
  return `${risk}, and at these scores the sure points count for more`;
}

function whyThrow(state: MatchState, best: LegalMove, bank: LegalMove): string {
  const risk = riskPhrase(state, best);
  const behind = -leadAfter(state, bank);
  if (pointsToLead(state) !== null && behind >= 0) {
    return behind === 0
      ? `banking only ties, and ${risk}`
      : `this is your last turn, and banking leaves you ${formatPoints(behind)} behind`;
  }
  if (riskOf(state, best) === 0) return risk;
  if (behind < 0 && endsTheRace(state, bank)) {
    return `the bank's lead of ${formatPoints(-behind)} is too easy to pass in the last round, and ${risk}`;
  }
  const { valueOf } = forPoints(state);
  if (valueOf(best) >= valueOf(bank)) return `${risk}, a risk worth taking with ${formatPoints(best.stake)} at stake`;
  const offered = offeredBy(state, bank);
  if (offered > 0) return `${risk}, but the bank would leave the next player ${diceWord(offered)} to take`;
  if ((targetOf(state.profile) ?? Infinity) - bestRivalScore(state) <= 2 * plainMeanTurn(seatToPlay(state))) {
    return `${risk}, but with a rival so near the target you may not get another turn`;
  }
  if (behind > 0) return `${risk}, but banking leaves you ${formatPoints(behind)} behind, so you need a bigger turn`;
  return `${risk}, but at these scores a bigger turn is worth it`;
}

function whyTheseDice(state: MatchState, best: LegalMove, other: LegalMove): string {
  const gain = best.stake - other.stake;
  const spare = diceAfter(best) - diceAfter(other);
  const safer = riskOf(state, best) < riskOf(state, other) && riskWord(state, best) !== riskWord(state, other);
  if (safer && spare !== 0)
    return `${riskPhrase(state, best)}, ${diceWord(diceAfter(other))} ${riskWord(state, other)}`;
  if (gain > 0)
    return `that scores ${formatPoints(gain)} more${spare < 0 ? ', which makes up for the fewer dice' : ''}`;
  if (exactlyNeeded(state) - other.stake <= plainMeanTurn(seatToPlay(state))) {
    return 'it leaves an easier way to land on the target';
  }
  if (other.left === 0) return 'setting every die aside now would leave the turn too small';
  if (spare > 0) return 'more dice can go on to score more';
  if (spare < 0) return 'it comes nearer to setting every die aside';
  if (!safer) return 'the dice left to throw do better on average';
  return `the dice left to throw Farkle ${riskWord(state, best)} of the time, against ${riskWord(state, other)}`;
}
