import type { ActionView } from '../../../shared/model/view';
import { counted, formatPoints } from '../../../shared/text/words';
import { placesOf } from '../dice/hand';
import { barOn, type Bar } from '../match/banking';
import { outcomeOf } from '../match/endTurn';
import type { Standing } from '../match/standing';
import type { MatchState } from '../match/state';
import type { Landing, Phase, Stop } from '../turn/phase';

// The words of the two buttons, for the table, the keypad and the hints alike.

export function throwLabel({ hand, memory }: Phase): string {
  return memory.bonus ? 'Take the bonus throw' : `Throw ${counted(placesOf(hand).length, 'die', 'dice')}`;
}

/** What may be done after a keep that brings the turn to this landing and stake. */
export function actionsAt(
  state: MatchState,
  { next, stop }: Landing,
  stake: number,
): { roll: ActionView; bank: ActionView } {
  const noThrow = state.turn.memory.bonus ? 'The bonus throw ends the turn' : 'No hot dice in these rules';
  return {
    roll: next
      ? { label: throwLabel(next), barred: null }
      : { label: `Throw ${counted(state.profile.dice, 'die', 'dice')}`, barred: noThrow },
    bank: bankAction(state, stop, stake),
  };
}

function bankAction(standing: Standing, stop: Stop | null, stake: number): ActionView {
  const label = `Bank ${formatPoints(stake)}`;
  if (!stop || !outcomeOf(standing, stop, stake)) return { label, barred: whyNotBanked(standing, stop, stake) };
  const bar = stop.kind === 'bank' && barOn(standing, stop, stake);
  if (!bar) return { label, barred: null };
  return { label: `End the turn${'needs' in bar ? ` ${formatPoints(bar.needs - stake)} short` : ''}`, barred: null };
}

export function whyNotBanked(standing: Standing, stop: Stop | null, stake: number): string {
  const bar = stop?.kind === 'bank' && barOn(standing, stop, stake);
  return bar ? barWords(bar, stake) : 'The dice must be thrown again';
}

function barWords(bar: Bar, stake: number): string {
  if (bar.rule === 'hot-dice') return 'Hot dice must be thrown again';
  return `${formatPoints(bar.needs - stake)} more to ${bar.rule === 'opening' ? 'get on the board' : 'bank'}`;
}
