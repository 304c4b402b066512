import { isLoaded } from '../../../shared/dice';
import type { Reveal, Suspicion } from '../../../shared/diceBox';
import { Refusal } from '../../../shared/result';
import type { Raters } from '../../analysis/bestSix/raters';
import { suspicionOf } from '../../analysis/suspicion';
import { defaultDice } from '../../engine/dice';
import type { Replay } from '../../engine/replay';
import { seatAt } from '../../engine/state';

export function suspicionsIn({ state, moments }: Replay): Suspicion[] {
  return state.seats.flatMap(({ setup }, seat) => (setup.secret ? [suspicionOf(moments, seat)] : []));
}

export async function revealOf(played: Replay, raters: Raters): Promise<Reveal[]> {
  const { state } = played;
  if (state.stage !== 'over') throw new Refusal('secret', 'Secret dice are shown when the match is over.');
  const usual = defaultDice(state.profile);
  return Promise.all(
    suspicionsIn(played).map(async (suspicion) => {
      const { seat } = suspicion;
      const dice = [...(seatAt(state, seat).setup.dice ?? usual)];
      const [rating, ordinary] = await raters.rate(state.profile, [dice, usual]);
      return { ...rating!, seat, dice, loaded: dice.some(isLoaded), ordinary: ordinary!, suspicion };
    }),
  );
}
