import type { Die } from '../../../shared/model/dice';
import type { Profile } from '../../../shared/model/profile';
import { compileDice } from '../../game/dice/dice';
import { fullHand } from '../../game/dice/hand';
import { compileScoring } from '../../game/scoring/scoring';
import { planTurn } from './turnPlan';
import { turnTableOf } from './turnTable';

export interface Odds {
  /** Of a turn played for points, by a player on the board, with no Farkle penalty. Null where it has no bound. */
  meanTurn: number | null;
  /** The chance of a Farkle by the number of dice. Of unlike dice, only the full set has one chance. */
  farkle: Record<number, number>;
  exact: boolean;
}

export function oddsOf(profile: Profile, dice?: readonly Die[]): Odds {
  const set = compileDice(profile, dice);
  const table = turnTableOf(compileScoring(profile), set);
  const { hotDice, minimumBank } = profile.turn;
  const { meanTurn, exact } = planTurn(table, { hotDice, minimum: minimumBank, farkleCost: 0 });
  const farkle: Odds['farkle'] = {};
  for (let count = set.alike ? 1 : profile.dice; count <= profile.dice; count++) {
    farkle[count] = Math.min(1, table.hands[table.indexOf[fullHand(count)] ?? 0]?.farkle ?? 0);
  }
  return meanTurn === Infinity ? { meanTurn: null, farkle, exact: true } : { meanTurn, farkle, exact };
}
