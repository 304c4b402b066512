import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomSource } from '../../game/dice/throwing';

/** The same numbers for the same seed, for simulations and tests. Real matches never use it. */
export function seededRandom(seed: number): RandomSource {
  const generator = xoroshiro128plus(seed);
  // Nearby seeds begin alike; a jump parts them.
  generator.jump();
  return (limit) => uniformInt(generator, 0, limit - 1);
}
