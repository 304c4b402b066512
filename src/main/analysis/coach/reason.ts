import { capitalised, formatPoints } from '../../../shared/text/words';
import { pointsToLead } from '../../game/match/order';
import { seatToPlay } from '../../game/match/standing';
import type { MatchState } from '../../game/match/state';
import { keepWithBadge } from '../../game/turn/changes';
import { landingAfter } from '../../game/turn/rules';
import { whyNotBanked, whyNotThrownOn } from '../../game/view/actions';
import { riskOf } from '../turn/forPoints';
import { bankedBy, type LegalMove } from '../turn/legalMoves';
import { whyThisKeep, whyWinning, wins } from './keepReasons';
import { chanceWord, lowered, movePhrase, riskPhrase } from './phrases';

/**
 * A sentence that names `best`, names `other`, and says why the first is better. Every figure in it belongs to one of
 * the two. Without `other`, `best` is the only move.
 */
export function reasonFor(state: MatchState, best: LegalMove, other?: LegalMove): string {
  const fewer =
    other?.keep && other.dice.length > best.dice.length && best.dice.every((die) => other.dice.includes(die));
  const move = capitalised(movePhrase(state, best).replace(/^keep /, fewer ? 'keep only ' : '$&'));
  if (!other) return `${move}: ${whyForced(state, best)}.`;
  return `${move}, rather than ${movePhrase(state, other, best)}: ${whyBetter(state, best, other)}.`;
}

function whyBetter(state: MatchState, best: LegalMove, other: LegalMove): string {
  if (wins(state, best)) return whyWinning(state);
  if (!state.turn.thrown) return whyThisStart(state, best, other);
  if (best.badge && !other.badge) return whySpend(state, best, other);
  if (other.badge && !best.badge) {
    return isLastTurn(state) ? 'the badge does more on a later throw of this turn' : 'the badge is worth more later';
  }
  if (best.keep && other.keep) return whyThisKeep(state, best, other);
  if (best.badge || (best.next && other.next && !best.keep && !other.keep)) return 'those dice have more to gain';
  return whyChance(state, best, other);
}

/** In the words of the barred button. */
function whyForced(state: MatchState, move: LegalMove): string {
  const { keep, left, stake, then, short, badge } = move;
  if (!keep) return 'nothing else can be done';
  if (wins(state, move)) return whyWinning(state);
  const seat = seatToPlay(state);
  const { stop } =
    (badge && keepWithBadge(seat, state.turn, keep, left)?.landing) || landingAfter(seat, state.turn, keep, left);
  if (then === 'bank' && !short) return `no throw is left (${lowered(whyNotThrownOn(state, stop, stake))})`;
  return `you may not bank (${lowered(whyNotBanked(state, stop, stake))})${short ? ', and no throw is left' : ''}`;
}

function whyThisStart(state: MatchState, best: LegalMove, other: LegalMove): string {
  const takes = best.other?.type === 'take';
  const taken = takes ? best : other;
  const risk = riskPhrase(state, taken);
  if (riskOf(state, taken) === 0) return takes ? risk : 'those points would do you no good here';
  return `${risk}, ${takes ? 'a risk worth taking' : 'too often'} for ${formatPoints(taken.stake)}`;
}

function whySpend(state: MatchState, best: LegalMove, other: LegalMove): string {
  const later = isLastTurn(state)
    ? 'and you have no later turn to keep it for'
    : 'which is worth a use at these scores';
  if (other.other?.type === 'pass') {
    const saved = other.stake > 0 ? `the ${formatPoints(other.stake)} at stake` : 'the turn';
    const risk = riskOf(state, best);
    return `it saves ${saved}${risk > 0 ? ` ${chanceWord(1 - risk)} of the time` : ''}, ${later}`;
  }
  const gain = (bankedBy(best) || best.stake) - other.stake;
  if (best.keep && gain > 0) return `it makes ${formatPoints(gain)} more, ${later}`;
  return `this throw has much to gain from it, ${later}`;
}

/** One of the two is the second chance, and the other a keep or the Farkle. */
function whyChance(state: MatchState, best: LegalMove, other: LegalMove): string {
  const takes = best.other?.type === 'change';
  const [chance, instead] = takes ? [best, other] : [other, best];
  const odds = `the second chance makes the straight ${chanceWord(1 - riskOf(state, chance))} of the time`;
  if (!instead.keep) return takes ? `${odds}, and there is nothing to lose` : 'the straight would do you no good here';
  return takes ? `${odds}, which is worth more than that keep` : `${odds}, and loses the turn otherwise`;
}

/** Whether the seat to play has no turn to come after this one. */
function isLastTurn(state: MatchState): boolean {
  return state.stage !== 'open' || pointsToLead(state) !== null;
}
