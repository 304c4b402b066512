import type { MatchEvent, Strike, TurnResult } from '../../shared/model/match';
import { endsTurn, type Moment } from '../game/match/replay';
import { seatAt } from '../game/match/standing';
import { memberToPlay } from '../game/match/state';

export const STRIKE_WORDS: Record<Strike['rule'], string> = {
  barrel: 'barrel',
  reset: 'reset',
  overtaking: 'overtaken',
  'to-lowest': 'given to the lowest',
  'full-set': 'Farkle with all the dice',
  tries: 'off the barrel',
};

/** A whole turn, with what its result alone does not tell. */
export interface TurnFacts {
  result: TurnResult;
  /** Who played it for a team. */
  member: string | null;
  /** It began with the last player's dice. */
  taken: boolean;
  chances: number;
  badgeUses: number;
}

/** Gathers the facts of each turn from the moments of a match, given in order. */
export class TurnWatcher {
  #taken = false;
  #chances = 0;

  /** Gives the turn that this moment ends, if it ends one. */
  see(moment: Moment): TurnFacts | null {
    const { event, before, after } = moment;
    if (event.type === 'take') this.#taken = true;
    if (isChance(event)) this.#chances++;
    if (!endsTurn(moment)) return null;
    const result = after.ended;
    const [taken, chances] = [this.#taken, this.#chances];
    [this.#taken, this.#chances] = [false, 0];
    if (!result) return null;
    const badgeUses = (seatAt(before, result.seat).uses ?? 0) - (seatAt(after, result.seat).uses ?? 0);
    return { result, member: memberToPlay(before), taken, chances, badgeUses };
  }
}

function isChance(event: MatchEvent): boolean {
  return event.type === 'change' && event.how === 'chance';
}
