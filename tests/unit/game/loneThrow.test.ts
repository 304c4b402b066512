import { expect, test } from 'vitest';
import { parseThrow } from '../../../src/main/game/dice/throwing';
import { judgeLoneThrow } from '../../../src/main/game/turn/loneThrow';
import { shippedProfile } from '../../../src/main/store/shippedProfiles';
import { orRefuse } from '../../../src/shared/model/result';

test.each([
  ['toxic-twos', '222216', 0, 'Toxic twos: a Farkle.'],
  ['toxic-twos', '2222', 0, 'Toxic twos: a Farkle.'],
  ['toxic-twos', '222316', 300, null],
  ['five-dice', '33333', 0, 'Five of a kind: it wins the match.'],
  ['flash', '11111', 0, 'Five 10s: the thrower is out of the match.'],
  ['dice-10000', '123466', 100, 'One die may be thrown again, for the straight.'],
  ['dice-10000', '123456', 1500, null],
  ['dice-10000', '12346', 100, null],
])('under %s, %s is worth %i', (id, thrown, best, note) => {
  const judged = judgeLoneThrow(shippedProfile(id), orRefuse(parseThrow(thrown)));
  expect([judged.keeps[0]?.points ?? 0, judged.note]).toEqual([best, note]);
});
