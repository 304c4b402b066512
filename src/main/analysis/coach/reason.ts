import { capitalised, formatPoints } from '../../../shared/text/words';
import type { LegalChoice } from '../../game/match/choices';
import { penaltyOfFarkle } from '../../game/match/endTurn';
import { pointsToLead, pointsToWin } from '../../game/match/order';
import { bestRivalScore } from '../../game/match/standing';
import { seatToPlay, type MatchState } from '../../game/match/state';
import { landingAfter } from '../../game/turn/rules';
import { actionsAt, whyNotBanked } from '../../game/view/actions';
import { forPoints, riskOf } from '../turn/forPoints';
import { actionPhrase, diceAfter, diceWord, keptPhrase, riskPhrase, riskWord } from './phrases';

/**
 * A sentence that names `best`, names `other`, and says why the first is better. Every figure in it belongs to one of
 * the two. Without `other`, `best` is the only choice.
 */
export function reasonFor(state: MatchState, best: LegalChoice, other?: LegalChoice): string {
  const kept = keptPhrase(state, best);
  const only = other && other.dice.length > best.dice.length && best.dice.every((die) => other.dice.includes(die));
  const move = capitalised(`keep ${only ? 'only ' : ''}${kept} and ${actionPhrase(best)}`);
  if (!other) return `${move}: ${whyForced(state, best)}.`;
  const keptInstead = keptPhrase(state, other);
  const instead = `${keptInstead === kept ? '' : `keep ${keptInstead} and `}${actionPhrase(other)}`;
  return `${move}, rather than ${instead}: ${whyBetter(state, best, other)}.`;
}

function whyBetter(state: MatchState, best: LegalChoice, other: LegalChoice): string {
  if (best.then === 'bank') return whyBank(state, best, other);
  return other.then === 'bank' ? whyThrow(state, best, other) : whyTheseDice(state, best, other);
}

/** In the words of the barred button. */
function whyForced(state: MatchState, { keep, left, stake, then, short }: LegalChoice): string {
  const landing = landingAfter(seatToPlay(state), state.turn, keep, left);
  const aside = (words: string): string => `(${words.charAt(0).toLowerCase()}${words.slice(1)})`;
  if (then === 'bank' && !short) {
    if (stake >= (pointsToWin(state) ?? Infinity)) return whyWinning(state);
    return `no throw is left ${aside(actionsAt(state, landing, stake).roll.barred ?? 'the turn is over')}`;
  }
  const barred = `you may not bank ${aside(whyNotBanked(state, landing.stop, stake))}`;
  return short ? `${barred}, and no throw is left` : barred;
}

function whyWinning({ seats }: MatchState): string {
  return seats.length === 1 ? 'that reaches the target' : 'that wins the match';
}

function whyBank(state: MatchState, best: LegalChoice, other: LegalChoice): string {
  const { score } = seatToPlay(state);
  const lead = score + best.stake - bestRivalScore(state);
  if (best.short) return 'nothing else does any better';
  if (best.stake >= (pointsToWin(state) ?? Infinity)) return whyWinning(state);
  if (other.short) return 'that saves the turn';
  if (other.then === 'bank') {
    if (best.stake > other.stake) return `that is ${formatPoints(best.stake - other.stake)} more, at no risk`;
    return state.stage === 'open' && score + other.stake >= state.profile.end.target
      ? 'reaching the target would start the last round on too small a lead'
      : 'a higher score would do you no good here';
  }
  const risk = riskPhrase(state, other);
  if (riskOf(state, other) === 0) return 'more points would do you no good here';
  if (state.stage !== 'open' && lead === 0) return `the bank ties the lead, and ${risk}`;
  const leads = lead > 0 && lead < Infinity;
  if (leads && (state.stage !== 'open' || score + best.stake >= state.profile.end.target)) {
    return `the bank leads by ${formatPoints(lead)} in the last round, and ${risk}`;
  }
  const penalty = penaltyOfFarkle(state);
  if (penalty > 0) return `${risk}, and one more Farkle costs ${formatPoints(penalty)}`;
  const { valueOf } = forPoints(state);
  if (valueOf(other) <= valueOf(best)) return `${risk}, too often for what is at stake`;
  if (leads) return `${risk}, and the bank leaves you ${formatPoints(lead)} ahead, where you can play safe`;
  return `${risk}, and at these scores the sure points count for more`;
}

function whyThrow(state: MatchState, best: LegalChoice, bank: LegalChoice): string {
  const { score } = seatToPlay(state);
  const risk = riskPhrase(state, best);
  const behind = bestRivalScore(state) - score - bank.stake;
  const toGo = state.profile.end.target - score - bank.stake;
  if (bank.short) return 'those points could not be banked';
  if (pointsToLead(state) !== null && behind >= 0) {
    return behind === 0
      ? `banking only ties, and ${risk}`
      : `this is your last turn, and banking leaves you ${formatPoints(behind)} behind`;
  }
  if (riskOf(state, best) === 0) return risk;
  if (behind < 0 && behind > -Infinity && (state.stage !== 'open' || toGo <= 0)) {
    return `the bank's lead of ${formatPoints(-behind)} is too easy to pass in the last round, and ${risk}`;
  }
  const { valueOf, plan } = forPoints(state);
  if (valueOf(best) >= valueOf(bank)) return `${risk}, a risk worth taking with ${formatPoints(best.stake)} at stake`;
  if (state.profile.end.target - bestRivalScore(state) <= 2 * plan.meanTurn) {
    return `${risk}, but with a rival so near the target you may not get another turn`;
  }
  if (behind > 0) return `${risk}, but banking leaves you ${formatPoints(behind)} behind, so you need a bigger turn`;
  return `${risk}, but at these scores a bigger turn is worth it`;
}

function whyTheseDice(state: MatchState, best: LegalChoice, other: LegalChoice): string {
  const gain = best.stake - other.stake;
  const spare = diceAfter(best) - diceAfter(other);
  const safer = riskOf(state, best) < riskOf(state, other) && riskWord(state, best) !== riskWord(state, other);
  if (safer && spare !== 0)
    return `${riskPhrase(state, best)}, ${diceWord(diceAfter(other))} ${riskWord(state, other)}`;
  if (gain > 0)
    return `that scores ${formatPoints(gain)} more${spare < 0 ? ', which makes up for the fewer dice' : ''}`;
  if (other.left === 0) return 'setting every die aside now would leave the turn too small';
  if (spare > 0) return 'more dice can go on to score more';
  if (spare < 0) return 'it comes nearer to setting every die aside';
  if (!safer) return 'the dice left to throw do better on average';
  return `the dice left to throw Farkle ${riskWord(state, best)} of the time, against ${riskWord(state, other)}`;
}
