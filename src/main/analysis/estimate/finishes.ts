import type { Standing } from '../../game/match/standing';
import { diceOffered } from '../../game/turn/phase';
import type { Form } from './form';
import type { Reach } from './reach';

/** One way to bank past the target. */
export interface Finish {
  /** The chance of a bank like this: in the coming turn, and in those after it. */
  now: Reach;
  later: Reach;
  /** What one of so many points does to the next player's `pass`, where it hands something on. */
  handsOn(points: number): Reach | null;
}

/** For the seat to play, from the bank that offers the fewest dice. `usual` serves where there is no such choice. */
export function finishesOf(
  standing: Standing,
  forms: readonly Form[],
  rival: number,
  usual: Omit<Finish, 'handsOn'>,
  isChased: boolean,
): Finish[] {
  const { seat } = standing.turn;
  const form = forms[seat]!;
  const { pace, finishingBanks } = form;
  const choices = isChased && !pace.lands && finishingBanks.length > 1 ? finishingBanks.map(diceOffered) : [undefined];
  return choices.map((dice, bank) => ({
    now: dice ? pace.reachAt(standing, 'reach', dice) : usual.now,
    later: dice ? pace.reachAt({ ...standing, turn: { seat } }, 'reach', dice) : usual.later,
    handsOn(points) {
      const handed = form.handedBy(points, bank);
      return handed && forms[rival]!.pace.reachAt({ ...standing, turn: { ...handed, seat: rival } }, 'pass');
    },
  }));
}
