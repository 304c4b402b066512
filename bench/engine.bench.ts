import { steady } from '../src/main/analysis/opponents/steady';
import { seededRandom } from '../src/main/analysis/opponents/seeded';
import { simulate } from '../src/main/analysis/opponents/simulate';
import { startMatch } from '../src/main/game/match/state';
import { randomThrower } from '../src/main/game/dice/throwing';
import { shippedProfile } from '../src/main/store/shippedProfiles';
import { orRefuse } from '../src/shared/model/result';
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
