import { estimateJudge } from '../src/main/analysis/estimate/estimateJudge';
import { decisionOf, sameMove, type LegalMove } from '../src/main/analysis/turn/legalMoves';
import { rankChoices } from '../src/main/analysis/judge/judge';
import { perfect } from '../src/main/analysis/opponents/perfect';
import { steady } from '../src/main/analysis/opponents/steady';
import { seededRandom } from '../src/main/analysis/opponents/seeded';
import { playOut } from '../src/main/analysis/opponents/simulate';
import { exactJudge } from '../src/main/analysis/solver/exactJudge';
import { createSolutions } from '../src/main/analysis/solver/solutions';
import { startMatch, type MatchState } from '../src/main/game/match/state';
import { randomThrower } from '../src/main/game/dice/throwing';
import { shippedProfile } from '../src/main/store/shippedProfiles';
import type { MatchSetup } from '../src/shared/model/match';
import { orRefuse } from '../src/shared/model/result';

// The estimate against the exact solver, at every decision of matches between two perfect players.
const MATCHES = 100;
const RULES = ['tavern', 'devils-tavern', 'textbook', 'tabletop', 'tabletop-bonus', 'boxed', 'greed', 'online 2000'];

const line = (cells: string[]) => console.log(`  ${cells.map((cell) => cell.padStart(16)).join('')}`);
console.log(`  In points of a hundred, over ${MATCHES} matches. "Gives away" is for one player in one match.`);
line(['rules', 'mean error', '99th centile', 'worst', 'gives away', 'steady gives']);

for (const rules of RULES) {
  const [id = '', target] = rules.split(' ');
  const shipped = shippedProfile(id);
  const profile = target ? { ...shipped, end: { ...shipped.end, target: Number(target) } } : shipped;
  const setup: MatchSetup = { kind: 'virtual', profile, seats: [{ name: 'First' }, { name: 'Second' }] };
  const exact = exactJudge(orRefuse(await createSolutions().solve(setup)));
  const estimate = estimateJudge(profile);
  const errors: number[] = [];
  let [byEstimate, bySteady] = [0, 0];

  function measure(state: MatchState): LegalMove {
    const ranked = rankChoices(exact, state);
    const best = ranked[0]!;
    const guess = perfect(estimate, state);
    errors.push(Math.abs(guess.win - best.win));
    byEstimate += best.win - sameMove(state, ranked, decisionOf(guess))!.win;
    bySteady += best.win - sameMove(state, ranked, decisionOf(steady(state)))!.win;
    return best;
  }

  const thrower = randomThrower(seededRandom(2));
  for (let match = 0; match < MATCHES; match++) playOut(orRefuse(startMatch(setup)), [measure, measure], thrower);
  errors.sort((a, b) => a - b);
  const mean = errors.reduce((sum, error) => sum + error) / errors.length;
  const centile = errors[Math.floor(0.99 * errors.length)]!;
  const figures = [mean, centile, errors.at(-1)!, byEstimate / MATCHES / 2, bySteady / MATCHES / 2];
  line([rules, ...figures.map((figure) => (100 * figure).toFixed(2))]);
}
