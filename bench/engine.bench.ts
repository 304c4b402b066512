import { steady } from '../src/main/analysis/opponents/steady';
import { seededRandom } from '../src/main/analysis/seeded';
import { simulate } from '../src/main/analysis/simulate';
import { startMatch } from '../src/main/engine/state';
import { randomThrower } from '../src/main/engine/throwing';
import { shippedProfile } from '../src/main/store/shippedProfiles';
import { orRefuse } from '../src/shared/result';
import { medianMs, report } from './report';

const MATCHES = 10_000;

const seats = [{ name: 'A' }, { name: 'B' }];
const start = orRefuse(startMatch({ kind: 'virtual', profile: shippedProfile('tavern'), seats }));
const thrower = randomThrower(seededRandom(1));
const time = await medianMs(5, () => simulate(start, [steady, steady], thrower, MATCHES));

report({
  name: 'Tavern matches, steady against steady',
  value: (MATCHES / time) * 1000,
  unit: 'a second',
  goal: { atLeast: 10_000 },
});
