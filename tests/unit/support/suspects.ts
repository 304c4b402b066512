import { steady } from '../../../src/main/analysis/opponents/steady';
import { seededRandom } from '../../../src/main/analysis/opponents/seeded';
import { playOut } from '../../../src/main/analysis/opponents/simulate';
import { playOn, type Moment } from '../../../src/main/game/match/replay';
import { disguised } from '../../../src/main/game/dice/secrets';
import { startMatch } from '../../../src/main/game/match/state';
import { randomThrower } from '../../../src/main/game/dice/throwing';
import { shippedProfile } from '../../../src/main/store/shippedProfiles';
import type { Die } from '../../../src/shared/model/dice';
import type { MatchEvent } from '../../../src/shared/model/match';
import { orRefuse } from '../../../src/shared/model/result';

/** Seeded matches of Devil's Tavern between steady players, where the second has this secret set. */
export function matchesAgainst(dice: Die[] | null, seed: number, target = 4000): () => readonly Moment[] {
  const rules = shippedProfile('devils-tavern');
  const profile = { ...rules, end: { ...rules.end, target } };
  const seats = [{ name: 'Ann' }, { name: 'Stranger', secret: true, ...(dice && { dice: disguised(profile, dice) }) }];
  const start = orRefuse(startMatch({ kind: 'virtual', profile, seats }));
  const thrower = randomThrower(seededRandom(seed));
  return () => {
    const log: MatchEvent[] = [];
    playOut(start, [steady, steady], thrower, log);
    return orRefuse(playOn({ start, moments: [], state: start }, log)).moments;
  };
}
