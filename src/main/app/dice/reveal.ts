import { defaultDice, isLoaded } from '../../../shared/dice';
import type { Reveal, Suspicion } from '../../../shared/diceBox';
import type { Raters } from '../../analysis/bestSix/raters';
import { suspicionOf } from '../../analysis/suspicion';
import type { Replay } from '../../engine/replay';
import { refuseWhileSecret } from '../../engine/secrets';
import { seatAt } from '../../engine/state';

export function suspicionsIn({ state, moments }: Replay): Suspicion[] {
  return state.seats.flatMap(({ setup }, seat) => (setup.secret ? [suspicionOf(moments, seat)] : []));
}

export async function revealOf(played: Replay, raters: Raters): Promise<Reveal[]> {
  const { state } = played;
  refuseWhileSecret(state, 'showing it');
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
