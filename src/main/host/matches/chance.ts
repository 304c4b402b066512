import { randomInt } from 'node:crypto';
import { orRefuse } from '../../../shared/model/result';
import { seededRandom } from '../../analysis/opponents/seeded';
import { parseThrow, randomThrower, scriptedThrower, type RandomSource, type Thrower } from '../../game/dice/throwing';

export interface Chance {
  random: RandomSource;
  thrower: Thrower;
}

/** The system's cryptographic source, whose `randomInt` has no modulo bias; or the seed and script that a test sets. */
export function chanceFrom({ FARKLE_HOUSE_SEED: seed, FARKLE_HOUSE_SCRIPT: script }: NodeJS.ProcessEnv): Chance {
  const random: RandomSource = seed ? seededRandom(Number(seed)) : (limit) => randomInt(limit);
  const throws = script ? script.split(',').map((text) => orRefuse(parseThrow(text))) : [];
  return { random, thrower: scriptedThrower(throws, randomThrower(random)) };
}
