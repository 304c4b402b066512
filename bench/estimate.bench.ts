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

// The estimate against the exact solver, at every decision of matches between perfect players.
const MATCHES = 100;
/** A profile, the number of seats, and a target in place of its own. */
const GAMES = [
  ...['tavern', 'devils-tavern', 'textbook', 'tabletop', 'tabletop-bonus', 'boxed', 'greed', 'online', 'zilch'],
  ...['tavern:3', 'tabletop:3', 'boxed:3', 'tavern:4:2000', 'greed:3'],
  ...['doghouse:2:4000', 'toxic-twos:2:4000', 'dix-mille:2:4000', 'flash:2:200', 'macke:2:4000', 'high-stakes:2:4000'],
  ...['ten-turns', 'tysyacha', 'five-dice', 'dice-10000', 'zehntausend'],
];

const line = (cells: string[]) => console.log(`  ${cells.map((cell) => cell.padStart(18)).join('')}`);
console.log(`  In points of a hundred, over ${MATCHES} matches. "Gives away" is for one player in one match.`);
line(['game', 'mean error', '99th centile', 'worst', 'gives away', 'steady gives']);

for (const rules of process.env.GAMES?.split(',') ?? GAMES) {
  const [id = '', count = '2', target] = rules.split(':');
  const shipped = shippedProfile(id);
  const profile = target ? { ...shipped, end: { ...shipped.end, target: Number(target) } } : shipped;
  const seats = Array.from({ length: Number(count) }, (_, seat) => ({ name: `Player ${seat + 1}` }));
  const setup: MatchSetup = { kind: 'virtual', profile, seats };
  const exact = exactJudge(orRefuse(await createSolutions().solve(setup, { patient: true })));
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
  for (let match = 0; match < MATCHES; match++)
    playOut(
      orRefuse(startMatch(setup)),
      seats.map(() => measure),
      thrower,
    );
  errors.sort((a, b) => a - b);
  const mean = errors.reduce((sum, error) => sum + error) / errors.length;
  const centile = errors[Math.floor(0.99 * errors.length)]!;
  const figures = [
    mean,
    centile,
    errors.at(-1)!,
    byEstimate / MATCHES / seats.length,
    bySteady / MATCHES / seats.length,
  ];
  line([rules, ...figures.map((figure) => (100 * figure).toFixed(2))]);
}
