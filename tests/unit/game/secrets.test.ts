import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/main/analysis/opponents/seeded';
import { choicesOf } from '../../../src/main/game/match/choices';
import { setupFrom } from '../../../src/main/game/match/plan';
import { replay, rewind } from '../../../src/main/game/match/replay';
import * as secrets from '../../../src/main/game/dice/secrets';
import { startMatch } from '../../../src/main/game/match/state';
import { publicSetup, viewOf } from '../../../src/main/game/view/view';
import { shippedProfile } from '../../../src/main/store/shippedProfiles';
import type { MatchSetup, SeatSetup } from '../../../src/shared/model/match';
import { orRefuse } from '../../../src/shared/model/result';
import { arbitraryDie, setOf, SIX_KINDS, TWO_KINDS } from '../support/dice';
import { play, randomMatch } from '../support/matches';

const profile = shippedProfile('devils-tavern');
const against = (seat: Partial<SeatSetup>): MatchSetup => ({
  kind: 'virtual',
  profile,
  seats: [{ name: 'Ann' }, { name: 'Stranger', secret: true, ...seat }],
});

test('until the end, a match with any secret set is shown just as one with the default set would be', () => {
  const holds = fc.property(fc.array(arbitraryDie, { minLength: 6, maxLength: 6 }), fc.nat(), (dice, seed) => {
    const setup = orRefuse(setupFrom({ ...against({ dice }), target: 600 }, seededRandom(seed)));
    const { log, played } = randomMatch(setup, seed);
    // This replay would be refused if a Head, or a 1, showed where the default set has none.
    const honest = orRefuse(replay(publicSetup(setup), log));
    for (let step = 0; step < log.length; step++) {
      const [real, passedFor] = [rewind(played, step), rewind(honest, step)];
      expect(viewOf('id', step, real)).toEqual(viewOf('id', step, passedFor));
      expect(choicesOf(secrets.stateKnownTo(real.state, null))).toEqual(choicesOf(passedFor.state));
    }
    expect(viewOf('id', log.length, played).seats[1]?.dice).toEqual(setup.seats[1]?.dice);
  });
  fc.assert(holds, { seed: 6, numRuns: 25 });
});

test('a disguise moves the Head to the last place, and changes no more than it must', () => {
  expect(secrets.disguised(profile, [SIX_KINDS[5]!, ...SIX_KINDS.slice(0, 5)])).toEqual(SIX_KINDS);
  expect(secrets.changedByDisguise(profile, SIX_KINDS.toReversed())).toBe(false);
  expect(secrets.disguised(profile, TWO_KINDS)).toEqual(TWO_KINDS.with(5, { ...TWO_KINDS[5]!, head: 1 }));
  expect(secrets.changedByDisguise(profile, TWO_KINDS)).toBe(true);
});

test('a tavern opponent cheats in about half of all matches, with every one of its sets', () => {
  const random = seededRandom(1);
  const drawn = Array.from({ length: 600 }, () => orRefuse(setupFrom(against({ opponent: 'steady' }), random)));
  const cheats = drawn.flatMap(({ seats }) => (seats[1]?.dice ? [JSON.stringify(seats[1].dice)] : []));
  expect(cheats.length).toBeGreaterThan(260);
  expect(cheats.length).toBeLessThan(340);
  expect(new Set(cheats).size).toBe(secrets.cheatsSets(profile).length);
  expect(new Set(drawn.map((setup) => JSON.stringify(publicSetup(setup)))).size).toBe(1);
});

test('in a rematch a tavern opponent draws again, and a chosen set stays', () => {
  const honestDraw = (limit: number) => limit - 1;
  const again = (seat: Partial<SeatSetup>) => orRefuse(secrets.withSecretsRedrawn(against(seat), honestDraw)).seats[1];
  const chosen = secrets.disguised(profile, setOf('Pie'));
  expect(again({ opponent: 'steady', dice: secrets.cheatsSets(profile)[0] })).not.toHaveProperty('dice');
  expect(again({ opponent: 'steady', dice: chosen })?.dice).toEqual(chosen);
  expect(orRefuse(secrets.withSecretsDrawn(against({}), () => 0)).seats[1]).not.toHaveProperty('dice');
});

test('a player knows their own secret set, and nobody else’s', () => {
  const setup = against({ dice: SIX_KINDS });
  expect(secrets.setupKnownTo(setup, 1)).toEqual(setup);
  expect(secrets.setupKnownTo(setup, 0)).toEqual(against({}));
});

test('an honest secret seat is thought about as a cheat too, and no other seat is', () => {
  const toPlay = (seat: Partial<SeatSetup>) => play(orRefuse(startMatch(against(seat))), '223346');
  expect(secrets.asIfCheating(toPlay({}), 7)?.seats[1]?.setup.dice).toEqual(secrets.cheatsSets(profile)[1]);
  expect(secrets.asIfCheating(toPlay({ dice: SIX_KINDS }), 7)).toBeNull();
  expect(secrets.asIfCheating(toPlay({ secret: false }), 7)).toBeNull();
});

test('dice cannot be secret where none may be loaded, or where they are real', () => {
  const refusal = (change: Partial<MatchSetup>) => setupFrom({ ...against({}), ...change }, () => 0);
  expect(refusal({ profile: shippedProfile('online') })).toMatchObject({ error: { code: 'dice-not-allowed' } });
  expect(refusal({ kind: 'real' })).toMatchObject({ error: { code: 'real-dice' } });
});
