import { hintFor } from '../src/main/analysis/coach/hint';
import type { Judge } from '../src/main/analysis/judge/judge';
import { judgeWith, solutionFor } from '../src/main/analysis/judge/judgeFor';
import { seededRandom } from '../src/main/analysis/opponents/seeded';
import { playOut } from '../src/main/analysis/opponents/simulate';
import { steady } from '../src/main/analysis/opponents/steady';
import { createSolutions } from '../src/main/analysis/solver/solutions';
import { catalogueBadges } from '../src/main/game/dice/badgeCatalogue';
import { randomThrower } from '../src/main/game/dice/throwing';
import { startMatch, type MatchState } from '../src/main/game/match/state';
import { shippedProfile } from '../src/main/store/shippedProfiles';
import type { MatchSetup } from '../src/shared/model/match';
import { orRefuse } from '../src/shared/model/result';
import { median, report } from './report';

const DECISIONS = 60;
const solutions = createSolutions();

function decisionsIn(setup: MatchSetup): MatchState[] {
  const states: MatchState[] = [];
  const watcher = (state: MatchState) => (states.push(state), steady(state));
  const thrower = randomThrower(seededRandom(1));
  while (states.length < DECISIONS) playOut(orRefuse(startMatch(setup)), [watcher, watcher], thrower);
  return states.slice(0, DECISIONS);
}

/** In processor time, which a busy machine changes little. */
function timeHints(name: string, judge: Judge, states: readonly MatchState[]): void {
  const [first = 0, ...rest] = states.map((state) => {
    const before = process.cpuUsage();
    hintFor(judge, state);
    return process.cpuUsage(before).user / 1000;
  });
  const ninth = rest.toSorted((a, b) => a - b)[Math.floor(0.9 * rest.length)]!;
  report({
    name: `${name}, ${judge.exact ? 'exact' : 'estimate'}: first ${first.toFixed(0)}, median ${median(rest).toFixed(1)}, nine in ten within`,
    value: ninth,
    unit: 'ms',
    baseline: { name: 'the goal', value: 100 },
    goal: { atMost: 1 },
  });
}

for (const [rules, ...badges] of [
  ['tavern-badges', 'gold-doppelganger', 'gold-resurrection'],
  ['tavern-badges', 'gold-fortune', 'gold-transmutation'],
  ['tavern-badges', 'tin-might', 'tin-warlord'],
  ['high-stakes'],
  ['toxic-twos'],
  ['ten-dice'],
] as const) {
  const seats = [0, 1].map((seat) => ({
    name: `Player ${seat + 1}`,
    badge: catalogueBadges.find(({ id }) => id === badges[seat]),
  }));
  const setup: MatchSetup = { kind: 'virtual', profile: shippedProfile(rules), seats };
  const [name, states] = [badges.join(' v ') || rules, decisionsIn(setup)];
  timeHints(name, judgeWith(setup.profile, null), states);
  const solution = badges.length > 0 && (await solutionFor(solutions, setup));
  if (solution) timeHints(name, judgeWith(setup.profile, solution), states);
}
