import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TurnValues } from '../../../../src/main/analysis/turn/backward';
import { TurnEnds } from '../../../../src/main/analysis/turn/forward';
import { usualPlan } from '../../../../src/main/analysis/turn/plans';
import { compileDice } from '../../../../src/main/game/dice/dice';
import { arbitraryProfile } from '../../support/profiles';

test('the ends of the forward pass add up to 1, and to the worth of the backward pass, on any grid', () => {
  const strides = fc.constantFrom(1, 3, 7);
  const holds = fc.property(arbitraryProfile(), strides, fc.nat(600), (profile, stride, stake) => {
    const { graph, terms, meanTurn } = usualPlan({ profile, set: compileDice(profile) });
    fc.pre(meanTurn < 1500);
    const grid = { base: 0, step: graph.step * stride, top: Math.ceil(60_000 / graph.step / stride) };
    const ofStop = (stop: number, row: number): number => terms.pointsOf(graph.stops[stop]!, row * grid.step);
    const values = new TurnValues(graph, grid, { ofStop, slope: 0 });
    let [total, worth] = [0, 0];
    new TurnEnds(values).follow(stake, graph.start, (stop, row, chance) => {
      total += chance;
      worth += chance * ofStop(stop, row);
    });
    expect(total).toBeCloseTo(1, 8);
    expect(worth).toBeCloseTo(values.worthOfThrow(stake, graph.start), 5);
  });
  fc.assert(holds, { seed: 8, numRuns: 25 });
});
