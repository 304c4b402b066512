import { defaultDice, isLoaded } from '../../../shared/model/dice';
import type { Reveal, Suspicion } from '../../../shared/model/diceBox';
import type { Raters } from '../../analysis/bestSix/raters';
import { suspicionOf } from '../../analysis/diceTests/suspicion';
import type { Replay } from '../../game/match/replay';
import { refuseWhileSecret } from '../../game/dice/secrets';
import { seatAt } from '../../game/match/standing';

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
