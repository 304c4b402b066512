import type { ActionView, KeepView } from '../../../shared/model/view';
import { counted, formatPoints } from '../../../shared/text/words';
import { placesOf, type Hand } from '../dice/hand';
import { banked, barOn, exactlyNeeded, mayThrowOn, type Bar, type PointsBar } from '../match/banking';
import { outcomeOf } from '../match/endTurn';
import { leastBankFor } from '../match/needs';
import { seatToPlay, type Standing } from '../match/standing';
import type { MatchState } from '../match/state';
import type { Keep } from '../scoring/scoring';
import { keepWithBadge } from '../turn/changes';
import { diceToThrow, type Landing, type Phase, type Stop } from '../turn/phase';
import { landingAfter } from '../turn/rules';
import { sequelOf } from './sequel';

// The words of the two buttons, for the table, the keypad and the hints alike.

export function throwLabel(phase: Phase): string {
  if (phase.memory.bonus) return 'Take the bonus throw';
  return `Throw ${counted(placesOf(diceToThrow(phase)).length, 'die', 'dice')}`;
}

/** What may be done after a keep that leaves these dice, without the badge and with it. */
export function actionsAfterKeep(state: MatchState, keep: Keep, left: Hand): Pick<KeepView, 'roll' | 'bank' | 'badge'> {
  const [seat, { turn }] = [seatToPlay(state), state];
  const badged = keepWithBadge(seat, turn, keep, left);
  return {
    ...actionsAt(state, landingAfter(seat, turn, keep, left), turn.stake + keep.points),
    badge: badged && { points: badged.points, ...actionsAt(state, badged.landing, turn.stake + badged.points) },
  };
}

/** What may be done after a keep that brings the turn to this landing and stake. */
function actionsAt(state: MatchState, { next, stop }: Landing, stake: number): { roll: ActionView; bank: ActionView } {
  const label = next ? throwLabel(next) : `Throw ${counted(state.profile.dice, 'die', 'dice')}`;
  return {
    roll: { label, barred: next && mayThrowOn(state, stake) ? null : whyNotThrownOn(state, stop, stake) },
    bank: bankAction(state, stop, stake),
  };
}

export function whyNotThrownOn(state: MatchState, stop: Stop | null, stake: number): string {
  if (!mayThrowOn(state, stake)) return pastTarget(state, stake);
  if (stop?.kind === 'bank' && stop.boost) return 'The badge goes with a bank';
  return state.turn.memory.bonus ? 'The bonus throw ends the turn' : 'No hot dice in these rules';
}

function pastTarget(standing: Standing, stake: number): string {
  return `${formatPoints(stake - exactlyNeeded(standing))} past the exact target`;
}

function bankAction(state: MatchState, stop: Stop | null, stake: number): ActionView {
  const label = `Bank ${formatPoints(stop?.kind === 'bank' ? banked(stop, stake) : stake)}`;
  const outcome = stop && outcomeOf(state, stop, stake);
  if (!outcome) return { label, barred: whyNotBanked(state, stop, stake) };
  const sequel = sequelOf(state, stop, stake);
  const open = { barred: null, ...(sequel && { sequel }) };
  if (outcome === 'overshot') {
    return { ...open, label: `End the turn ${formatPoints(stake - exactlyNeeded(state))} over`, loses: true };
  }
  const bar = stop.kind === 'bank' && barOn(state, stop, stake);
  if (!bar) return { ...open, label };
  const short = 'needs' in bar ? ` ${formatPoints(lacking(state, bar, stake))} short` : '';
  return { ...open, label: `End the turn${short}`, loses: true };
}

export function whyNotBanked(state: MatchState, stop: Stop | null, stake: number): string {
  if (stop?.kind !== 'bank') return 'The dice must be thrown again';
  const bar = barOn(state, stop, stake);
  const points = banked(stop, stake);
  return bar && mayThrowOn(state, points) ? barWords(state, bar, points) : pastTarget(state, points);
}

function barWords(state: MatchState, bar: Bar, stake: number): string {
  if ('needs' in bar) return `${formatPoints(lacking(state, bar, stake))} more ${purposeOf(state, bar)}`;
  if (bar.rule === 'hot-dice') return 'Hot dice must be thrown again';
  if (bar.rule === 'triple') return 'Throw once more after a triple';
  const most = state.profile.turn.mostDiceLeft ?? 0;
  return most === 0 ? 'Set every die aside to bank' : `Get down to ${counted(most, 'die', 'dice')} to bank`;
}

/** Where a rule only asks to get past some score, it names a stake that a turn can come to. */
function lacking(state: MatchState, { rule, needs }: PointsBar, stake: number): number {
  return (rule === 'pit' || rule === 'previous' ? leastBankFor(state, needs) : needs) - stake;
}

/** "to get on the board" */
export function purposeOf(standing: Standing, { rule, needs }: PointsBar): string {
  switch (rule) {
    case 'minimum': {
      const waiver = standing.profile.turn.minimumWaivedAt;
      return `to bank${waiver === null ? '' : `, or ${counted(waiver, 'die', 'dice')} set aside`}`;
    }
    case 'opening':
      return 'to get on the board';
    case 'multiple':
      return `for a multiple of ${formatPoints(standing.profile.turn.bankMultiple)}`;
    case 'previous':
      return `to beat the last bank of ${formatPoints(needs - 1)}`;
    case 'pit':
      return `to climb out of the pit, past ${formatPoints(seatToPlay(standing).score + needs - 1)}`;
    case 'barrel':
      return 'to reach the target from the barrel';
  }
}
