import { estimateJudge } from '../src/main/analysis/estimate/estimateJudge';
import { opponentCalled } from '../src/main/analysis/opponents';
import type { Opponent } from '../src/main/analysis/opponents/opponent';
import { seededRandom } from '../src/main/analysis/opponents/seeded';
import { throwEvent } from '../src/main/analysis/opponents/simulate';
import { decisionOf } from '../src/main/analysis/turn/legalMoves';
import { catalogueBadges } from '../src/main/game/dice/badgeCatalogue';
import { randomThrower, type Thrower } from '../src/main/game/dice/throwing';
import { apply } from '../src/main/game/match/apply';
import { mustDecide } from '../src/main/game/match/choices';
import { winShares } from '../src/main/game/match/standing';
import { startMatch, type MatchState } from '../src/main/game/match/state';
import { SHIPPED_IDS, shippedProfile } from '../src/main/store/shippedProfiles';
import { orRefuse } from '../src/shared/model/result';
import { report } from './report';

// What `perfect` gains among `steady` players by the estimate alone, under every shipped profile. Each match is played
// again with `steady` in its seat and the same dice for each turn, which takes much of the luck out of the difference.
const MATCHES = Number(process.env.MATCHES ?? 400);
/** Slow rules play fewer matches. */
const SECONDS = Number(process.env.SECONDS_EACH ?? 30);
const RULES = process.env.RULES?.split(',') ?? SHIPPED_IDS;
const BADGES = ['gold-doppelganger', 'gold-resurrection', 'gold-warlord', 'gold-might'];

function sharesAfter(start: MatchState, players: readonly Opponent[], match: number): number[] {
  let state = start;
  let thrower: Thrower | undefined;
  while (state.stage !== 'over') {
    thrower ??= randomThrower(
      seededRandom(Math.imul(match * 4096 + state.round * 4 + state.turn.seat, 2654435761) >>> 0),
    );
    const event = mustDecide(state) ? decisionOf(players[state.turn.seat]!(state)) : throwEvent(state, thrower);
    state = orRefuse(apply(state, event));
    if (state.ended) thrower = undefined;
  }
  return winShares(state);
}

for (const id of RULES) {
  const profile = shippedProfile(id);
  const judge = estimateJudge(profile);
  const [perfect, steady] = [opponentCalled('perfect', judge), opponentCalled('steady', judge)];
  for (const count of [2, 4]) {
    const seats = BADGES.slice(0, count).map((badge) => ({
      name: badge,
      badge: profile.badges ? catalogueBadges.find((each) => each.id === badge) : undefined,
    }));
    const start = orRefuse(startMatch({ kind: 'virtual', profile, seats }));
    const gains: number[] = [];
    const deadline = performance.now() + 1000 * SECONDS;
    for (let match = 0; match < MATCHES && (match % count > 0 || performance.now() < deadline); match++) {
      const [seat, all] = [match % count, seats.map(() => steady)];
      gains.push(sharesAfter(start, all.with(seat, perfect), match)[seat]! - sharesAfter(start, all, match)[seat]!);
    }
    const mean = gains.reduce((sum, gain) => sum + gain) / gains.length;
    const margin = (1.96 * Math.sqrt(gains.reduce((sum, gain) => sum + (gain - mean) ** 2, 0))) / gains.length;
    report({
      name: `perfect over steady: ${id}, ${count} seats, ${gains.length} matches, ± ${(100 * margin).toFixed(1)}`,
      value: 100 * mean,
      unit: 'points',
      goal: { atLeast: -100 * margin },
    });
  }
}
