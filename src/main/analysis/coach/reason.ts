import { formatPoints } from '../../../shared/text/words';
import type { LegalChoice } from '../../game/match/choices';
import { bestRivalScore } from '../../game/match/standing';
import { minimumOfTurn } from '../../game/match/needs';
import { penaltyOfFarkle } from '../../game/match/endTurn';
import { pointsToLead, pointsToWin } from '../../game/match/order';
import { seatToPlay, type MatchState } from '../../game/match/state';
import { forPoints, riskOf } from '../turn/forPoints';
import { diceAfter, diceWord, keptPhrase, riskPhrase, riskWord } from './phrases';

/** Why `best` is better than `other`, in a sentence that starts with what to do. Without `other` it is the only choice. */
export function reasonFor(state: MatchState, best: LegalChoice, other?: LegalChoice): string {
  if (best.then === 'bank') {
    if (best.short) return `Keep ${keptPhrase(state, best)}: no keep reaches the minimum, so the turn is lost.`;
    return `Keep ${keptPhrase(state, best)} and bank ${formatPoints(best.stake)}: ${whyBank(state, best, other)}.`;
  }
  if (other?.then === 'roll') return whyTheseDice(state, best, other);
  const only = other && other.stake > best.stake ? 'only ' : '';
  const why = other ? whyThrow(state, best, other) : whyNoBank(state, best);
  return `Keep ${only}${keptPhrase(state, best)} and throw on: ${why}.`;
}

function whyBank(state: MatchState, best: LegalChoice, other?: LegalChoice): string {
  const { score } = seatToPlay(state);
  const lead = score + best.stake - bestRivalScore(state);
  if (best.stake >= (pointsToWin(state) ?? Infinity)) {
    return state.seats.length === 1 ? 'that reaches the target' : 'that wins the match';
  }
  if (!other) return 'every die is set aside, and these rules have no hot dice';
  if (other.then === 'bank') {
    if (best.stake > other.stake) return `that is ${formatPoints(best.stake - other.stake)} more, at no risk`;
    return state.stage === 'open' && score + other.stake >= state.profile.end.target
      ? 'it stays under the target, which would start the last round on too small a lead'
      : 'a higher score would do you no good here';
  }
  const risk = riskPhrase(state, other);
  if (riskOf(state, other) === 0) return 'more points would do you no good here';
  if (state.stage !== 'open' && lead === 0) return `that ties the lead, and ${risk}`;
  if (lead > 0 && (state.stage !== 'open' || score + best.stake >= state.profile.end.target)) {
    return `that leads by ${formatPoints(lead)} in the last round, and ${risk}`;
  }
  const penalty = penaltyOfFarkle(state);
  if (penalty > 0) return `${risk}, and one more Farkle costs ${formatPoints(penalty)}`;
  const { valueOf } = forPoints(state);
  if (valueOf(other) <= valueOf(best)) return `${risk}, too often for what is at stake`;
  if (lead > 0) return `${risk}, and ${formatPoints(lead)} ahead you can afford to play safe`;
  return `${risk}, and at these scores the sure points count for more`;
}

function whyThrow(state: MatchState, best: LegalChoice, bank: LegalChoice): string {
  const { score } = seatToPlay(state);
  const risk = riskPhrase(state, best);
  const behind = bestRivalScore(state) - score - bank.stake;
  const toGo = state.profile.end.target - score - bank.stake;
  if (bank.short) return `setting every die aside would end the turn under the minimum`;
  if (pointsToLead(state) !== null && behind >= 0) {
    return behind === 0
      ? `banking only ties, and ${risk}`
      : `this is your last turn, and banking leaves you ${formatPoints(behind)} behind`;
  }
  if (riskOf(state, best) === 0) return risk;
  if (behind < 0 && (state.stage !== 'open' || toGo <= 0)) {
    return `a lead of ${formatPoints(-behind)} is too easy to pass in the last round, and ${risk}`;
  }
  const { valueOf, plan } = forPoints(state);
  if (valueOf(best) >= valueOf(bank)) {
    if (best.left === 0) return `that is hot dice, and ${risk}`;
    return `${risk}, a risk worth taking with ${formatPoints(best.stake)} at stake`;
  }
  const rivalToGo = state.profile.end.target - bestRivalScore(state);
  if (rivalToGo <= 2 * plan.meanTurn) {
    return `${risk}, but with a rival ${formatPoints(rivalToGo)} from the target you may not get another turn`;
  }
  if (toGo > 0 && toGo <= plan.meanTurn) return `${risk}, but the target is only ${formatPoints(toGo)} further`;
  if (behind > 0) return `${risk}, but banking leaves you ${formatPoints(behind)} behind, so you need the risk`;
  return `${risk}, but at these scores a bigger turn is worth it`;
}

function whyNoBank(state: MatchState, { stake }: LegalChoice): string {
  const missing = minimumOfTurn(state) - stake;
  return missing > 0 ? `you need ${formatPoints(missing)} more before you may bank` : 'hot dice must be thrown again';
}

function whyTheseDice(state: MatchState, best: LegalChoice, other: LegalChoice): string {
  const kept = keptPhrase(state, best);
  const gain = best.stake - other.stake;
  const spare = diceAfter(state, best) - diceAfter(state, other);
  const safer = riskOf(state, best) < riskOf(state, other);
  if (best.left === 0) return `Keep ${kept}: that is hot dice, and ${riskPhrase(state, best)}.`;
  if (spare > 0 && safer) {
    const compared = `${diceWord(diceAfter(state, other))} ${riskWord(state, other)}`;
    return `Keep only ${kept}: ${riskPhrase(state, best)}, ${compared}.`;
  }
  if (gain > 0) {
    const price = spare < 0 ? `, which is worth ${diceWord(-spare)} fewer to throw` : '';
    return `Keep ${kept}: that scores ${formatPoints(gain)} more${price}.`;
  }
  if (other.left === 0) return `Keep only ${kept}: setting every die aside now would leave the turn too small.`;
  if (spare > 0) return `Keep only ${kept}: ${diceWord(diceAfter(state, best))} can go on to score more.`;
  if (spare < 0) return `Keep ${kept}: it brings hot dice nearer.`;
  const compared = `Farkle ${riskWord(state, best)} of the time, against ${riskWord(state, other)}`;
  const why = safer && riskWord(state, best) !== riskWord(state, other) ? compared : 'score more on average';
  return `Keep ${kept}: the dice left to throw ${why}.`;
}
