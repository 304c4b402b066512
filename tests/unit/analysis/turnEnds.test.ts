import fc from 'fast-check';
import { expect, test } from 'vitest';
import { endsByNeed, endsOf } from '../../../src/main/analysis/consequences/turnEnds';
import { turnFlowOf } from '../../../src/main/analysis/consequences/turnFlow';
import { planTurn } from '../../../src/main/analysis/turn/turnPlan';
import { turnTableOf } from '../../../src/main/analysis/turn/turnTable';
import { compileDice } from '../../../src/main/game/dice/dice';
import { compileScoring } from '../../../src/main/game/scoring/scoring';
import { shippedProfile } from '../../../src/main/store/shippedProfiles';
import { arbitraryProfile } from '../support/profiles';

test('one shared sweep gives what a sweep for each need does', () => {
  const property = fc.property(arbitraryProfile(), (profile) => {
    const table = turnTableOf(compileScoring(profile), compileDice(profile));
    const terms = { hotDice: profile.turn.hotDice, minimum: profile.turn.minimumBank, farkleCost: 0 };
    const plan = planTurn(table, terms);
    const flow = plan.meanTurn < Infinity ? turnFlowOf(table, plan, terms) : null;
    fc.pre(flow !== null);
    endsByNeed(flow, Math.min(40, endsOf(flow).length)).forEach((ends, need) => {
      const plain = endsOf(flow, need);
      expect(ends.length).toBe(plain.length);
      expect(Math.max(0, ...plain.map((chance, bank) => Math.abs(chance - ends[bank]!)))).toBeLessThan(1e-12);
    });
  });
  fc.assert(property, { seed: 8, numRuns: 25, examples: [[shippedProfile('online')]] });
});
