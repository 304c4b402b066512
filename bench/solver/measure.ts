import { execFileSync } from 'node:child_process';
import { rankChoices } from '../../src/main/analysis/judge/judge';
import { seededRandom } from '../../src/main/analysis/opponents/seeded';
import { playOut } from '../../src/main/analysis/opponents/simulate';
import { exactJudge } from '../../src/main/analysis/solver/exactJudge';
import { gameOf } from '../../src/main/analysis/solver/game';
import { firstPlayerWins } from '../../src/main/analysis/solver/insights';
import { solveInWorkers } from '../../src/main/analysis/solver/inWorkers';
import { chancesAt, type Solution } from '../../src/main/analysis/solver/solution';
import { solvePlain } from '../../src/main/analysis/solver/plain';
import { startMatch, type MatchState } from '../../src/main/game/match/state';
import { catalogueBadges } from '../../src/main/game/dice/badgeCatalogue';
import { randomThrower } from '../../src/main/game/dice/throwing';
import type { Die } from '../../src/shared/model/dice';
import type { MatchSetup } from '../../src/shared/model/match';
import { orRefuse } from '../../src/shared/model/result';
import { duel, largestMiss, REFERENCE_WINS, rulesCalled } from '../../tests/unit/support/referenceWins';

export interface Case {
  rules: string;
  sets?: Die[][];
  /** By seat: ids of the catalogue. */
  badges?: string[];
  players?: number;
  plain?: boolean;
  threads?: number;
}

export interface Measured {
  /** Building the tables, generating and compiling the code, and solving. */
  seconds: number;
  /** The peak of the whole process, with its runtime and all its threads. */
  megabytes: number;
  /** Or for a player alone, what the match is worth. */
  firstPlayerWins: number;
  wins: readonly number[];
  movement: number;
  /** From the furthest reference figure, where there are any. */
  miss?: number;
  /** Each hint of a few matches, in order. The first one also sets the judge up. */
  hintsMs: number[];
}

const HINTS = 200;

/** In a new process, so that no table, compiled code or warm-up is left from an earlier solve. */
export function measureAfresh(what: Case): Measured {
  const output = execFileSync(process.execPath, [process.argv[1]!, JSON.stringify(what)], { encoding: 'utf8' });
  return JSON.parse(output) as Measured;
}

export function setupOf({ rules, sets, badges, players = 2 }: Case): MatchSetup {
  const table = duel(rulesCalled(rules), sets, Array<number>(players).fill(0));
  const worn = (seat: number) => catalogueBadges.find(({ id }) => id === badges?.[seat]);
  return { ...table, seats: table.seats.map((own, seat) => ({ ...own, badge: worn(seat) })) };
}

export async function measureHere(what: Case): Promise<Measured> {
  const { rules, plain, threads } = what;
  const setup = setupOf(what);
  const tuned = plain ? null : orRefuse(await solveInWorkers(setup, { threads }));
  const solved = tuned ?? solvePlain(gameOf(setup));
  return {
    seconds: solved.seconds,
    megabytes: process.resourceUsage().maxRSS / 1024,
    firstPlayerWins: firstPlayerWins(solved),
    wins: chancesAt(solved, solved.game.start),
    movement: solved.movement,
    miss: rules in REFERENCE_WINS && setup.seats.length === 2 ? largestMiss(rules, solved) : undefined,
    hintsMs: tuned && setup.seats.length > 1 ? timeHints(setup, tuned) : [],
  };
}

function timeHints(setup: MatchSetup, solution: Solution): number[] {
  const times: number[] = [];
  const thrower = randomThrower(seededRandom(1));
  const follow = (state: MatchState) => {
    const started = performance.now();
    const [best] = rankChoices(exactJudge(solution), state);
    times.push(performance.now() - started);
    return best!;
  };
  while (times.length < HINTS)
    playOut(
      orRefuse(startMatch(setup)),
      setup.seats.map(() => follow),
      thrower,
    );
  return times;
}
