import { createHash } from 'node:crypto';
import type { Day } from '../../../shared/model/occasion';
import { randomThrower, type Thrower } from '../../game/dice/throwing';
import type { Replay } from '../../game/match/replay';

/**
 * The next throw of a day's game. Each die is drawn from the day, the turn, the throw within the turn and its place in
 * the hand, so no choice shifts a later throw. Changing this changes every day's dice, past ones too.
 */
export function dailyThrower(day: Day, { moments, state }: Replay): Thrower {
  const throws = moments.filter(({ event, before }) => event.type === 'throw' && before.round === state.round).length;
  return (set, hand) => {
    let die = 0;
    const draw = (limit: number): number =>
      createHash('sha256')
        .update(`${day}/${state.round}/${throws + 1}/${++die}`)
        .digest()
        .readUIntBE(0, 6) % limit;
    return randomThrower(draw)(set, hand);
  };
}
