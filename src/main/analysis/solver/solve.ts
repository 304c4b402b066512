import { minimumOfTurn } from '../../game/match/needs';
import { furthestIn, isOpenBank, turnAt, type Game } from './game';
import { StandingSolver } from './general/StandingSolver';
import type { Precision } from './kernel/wasm';
import { outOfReach, TOLERANCE, tooManyPositions } from './limits';
import { solveRounds, workOfRounds } from './rounds/solveRounds';
import type { Solution } from './solution';
import { enoughAt, standingsAbout } from './shortcuts';
import { changesSmoothly, fitsLayers } from './tuned/accepts';
import { jobOf, type Job } from './tuned/job';
import { planOf } from './tuned/plan';
import { solveStraight, straightPlanOf } from './tuned/straight/solveStraight';
import { lead } from './tuned/work';
import { PlainTurn } from './turn/PlainTurn';
import { withoutPoints, type TurnPart } from './turn/turnPart';

/** Below this chance of a first bank, rounding would decide the match. */
const LEAST_BANK_CHANCE = 1e-7;
/** A solve with more work uses rough numbers, if its first turn banks at least so often. */
const FINE_WORK = 2e9;
const ROUGH_BANK_CHANCE = 0.05;
/** Over more turns, their rounding comes to a millionth. */
const MOST_ROUGH_TURNS = 22;
/** Of a plan's `work`: a few minutes on two cores, or for more than two players up to an hour. */
const MOST_WORK = { two: 3e12, more: 5e13 };
/** Likewise of asking the rules of the match: about a minute, or ten. */
const MOST_QUESTIONS = { two: 3e7, more: 3e8 };

/** On one core, as beside a match. They are fitted to the benchmark's longest solves. */
const [WORK_A_SECOND, NUMBERS_A_SECOND, QUESTIONS_A_SECOND] = [{ fine: 1.3e11, rough: 2.6e11 }, 8e5, 5e5];
const GENERAL_WORK_A_SECOND = 1.2e8;
/** The layers have no such count, and take about so many times as long for their work. */
const LAYERS_SLOWNESS = 6;

export interface SolveEvents {
  /** Told about how long the solve will take, before that work begins. It may throw to stop it. */
  onSize?: (seconds: number) => void;
  /** Called once the tables are built, so that more threads can be set to `help`, if there is more than `workForOne`. */
  onJob?: (job: Job, work: number) => void;
  workForOne?: number;
  onProgress?: (share: number) => void;
}

/**
 * Solves a game, or refuses it as out of reach. It blocks its thread, so the app calls it through `solutions.ts`.
 * Unless `precision` is given, the size of the solve decides it.
 */
export function solveGame(game: Game, events: SolveEvents = {}, precision?: Precision): Solution {
  const { onSize, onJob, workForOne = onJob ? 0 : Infinity, onProgress } = events;
  const started = performance.now();
  const bankChances = firstBankChances(game);
  if (Math.max(...bankChances) < LEAST_BANK_CHANCE) {
    throw outOfReach('with these dice nobody can be expected ever to bank');
  }
  const size = game.seats.length > 2 ? 'more' : 'two';
  const solver = new StandingSolver(game, { mostQuestions: MOST_QUESTIONS[size] });
  const solution = ({ solved: standings, movement }: StandingSolver, more: Partial<Solution> = {}): Solution => {
    return { game, table: null, standings, movement, ...more, seconds: (performance.now() - started) / 1000 };
  };

  function takeOn(work: number, numbers: number | null, generalWork: number = 0): Precision {
    if (work > MOST_WORK[size]) throw tooManyPositions(game);
    // Among more players, rounding would tip choices that matter to the others. In a long match it would mount up.
    const isBrief = Math.min(...bankChances) > ROUGH_BANK_CHANCE && changesSmoothly(game.profile);
    const isRough = size === 'two' && isBrief && work > FINE_WORK && leastTurnsOf(game) <= MOST_ROUGH_TURNS;
    const chosen = precision ?? (isRough ? 'rough' : 'fine');
    const seconds = work / WORK_A_SECOND[chosen] + generalWork / GENERAL_WORK_A_SECOND;
    onSize?.(numbers === null ? LAYERS_SLOWNESS * seconds : seconds + numbers / NUMBERS_A_SECOND);
    return chosen;
  }

  if (fitsLayers(game)) {
    const layers = solveRounds(game, solver, takeOn(workOfRounds(game), null), onProgress);
    return solution(solver, { layers });
  }
  const straight = straightPlanOf(game);
  if (straight && straight.work < workForOne) {
    const table = solveStraight(game, straight, solver, takeOn(straight.work, straight.numbers), onProgress);
    return solution(solver, { table });
  }
  const plan = planOf(game);
  if (!plan) return solution(solveByStandings(game, events));
  const job = jobOf(game, plan, solver, takeOn(plan.work, plan.numbers, plan.workWithout));
  if (plan.work >= workForOne) onJob?.(job, plan.work);
  lead(job, onProgress);
  return solution(solver, { table: job.table, movement: Math.max(solver.movement, job.movement[1]!) });
}

function solveByStandings(game: Game, { onSize, onProgress }: SolveEvents): StandingSolver {
  const { start, step } = game;
  const { part, climb } = turnAt(game, start);
  const rows = climb.furthest(Math.ceil(enoughAt(start) / step));
  const standings = standingsAbout(game, start, () => furthestIn(game));
  // Half of the rows are past the target, on average.
  const expected = (standings * rows * part.stops.length) / 2;
  if (expected > MOST_QUESTIONS.two) throw tooManyPositions(game);
  onSize?.(expected / QUESTIONS_A_SECOND);
  const onQuestions = (questions: number): void => onProgress?.(questions / (questions + expected));
  const solver = new StandingSolver(game, { mostQuestions: MOST_QUESTIONS.two, onQuestions });
  solver.slotOf(start);
  return solver;
}

/** Fewer turns than the faster player takes on average. */
function leastTurnsOf(game: Game): number {
  const { rounds, target } = game.profile.end;
  const steps = Math.ceil(target / game.step);
  const turns = game.seats.map(
    (_, seat) => steps / turnAt(game, { ...game.start, turn: { seat } }).climb.meanUpTo(steps),
  );
  return rounds ?? Math.min(...turns);
}

/** Each seat's best chance of a bank in its first turn. A turn that cannot end is refused. */
function firstBankChances(game: Game): number[] {
  const standings = game.seats.map((_, seat) => ({ ...game.start, turn: { seat } }));
  return standings.map((standing) => {
    const { part, climb } = turnAt(game, standing);
    if (!canEnd(part)) throw outOfReach(`player ${standing.turn.seat + 1} would have to throw on for ever`);
    return climb.chanceOf(Math.max(1, Math.ceil(minimumOfTurn(standing) / game.step)));
  });
}

function canEnd(part: TurnPart): boolean {
  const ends = part.stops.map((stop) => (stop.kind !== 'bank' || stop.last || isOpenBank(stop) ? 1 : 0));
  if (part.stop.every((stop) => ends[stop] === 1)) return true;
  const turn = new PlainTurn(withoutPoints(part), 1);
  turn.reset(0);
  turn.stops.set(ends);
  turn.run();
  return turn.onThrow(0, part.starts[0]!) >= 1 - TOLERANCE;
}
