import fc from 'fast-check';
import { expect, test } from 'vitest';
import { estimateJudge } from '../../../src/main/analysis/estimate/estimateJudge';
import { opponentCalled } from '../../../src/main/analysis/opponents';
import { playOut } from '../../../src/main/analysis/opponents/simulate';
import { startMatch } from '../../../src/main/game/match/state';
import { OPPONENT_IDS, type MatchEvent } from '../../../src/shared/model/match';
import { orRefuse } from '../../../src/shared/model/result';
import { arbitraryMixedTable } from '../support/mixedTables';
import { seededThrower } from '../support/positions';

test.each(OPPONENT_IDS)('%s finishes a match under any mix of house rules and badges', (id) => {
  const property = fc.property(arbitraryMixedTable(), fc.nat(), (setup, seed) => {
    const opponent = opponentCalled(id, estimateJudge(setup.profile));
    const log: MatchEvent[] = [];
    const players = setup.seats.map(() => opponent);
    playOut(orRefuse(startMatch(setup)), players, seededThrower(seed), log);
    expect(log.length).toBeLessThan(3000);
  });
  fc.assert(property, { seed: OPPONENT_IDS.indexOf(id), numRuns: 8 });
});
