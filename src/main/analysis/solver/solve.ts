import { minimumOfTurn } from '../../game/match/needs';
import { furthestIn, isOpenBank, turnAt, type Game } from './game';
import { StandingSolver } from './general/StandingSolver';
import { outOfReach, TOLERANCE, tooManyPositions } from './limits';
import type { Solution } from './solution';
import { enoughAt, standingsAbout } from './shortcuts';
import { jobOf, planOf, type Job } from './tuned/job';
import { lead } from './tuned/work';
import { PlainTurn } from './turn/PlainTurn';
import { withoutPoints } from './turn/turnPart';

/** Below this chance of a first bank, rounding would decide the match. */
const LEAST_BANK_CHANCE = 1e-7;
/** Of a plan's `work`: a few minutes on two cores. */
const MOST_WORK = 3e12;
/** About a minute of asking the rules of the match. */
const MOST_QUESTIONS = 3e7;

/** Roughly, on two cores. */
const [WORK_A_SECOND, QUESTIONS_A_SECOND] = [1.5e10, 5e5];

export interface SolveEvents {
  /** Told about how long the solve will take, before that work begins. It may throw to stop it. */
  onSize?: (seconds: number) => void;
  /** Called once the tables are built, so that more threads can be set to `help` with the job. */
  onJob?: (job: Job, work: number) => void;
  onProgress?: (share: number) => void;
}

/** Solves a game, or refuses it as out of reach. It blocks its thread, so the app calls it through `solutions.ts`. */
export function solveGame(game: Game, events: SolveEvents = {}): Solution {
  const { onSize, onJob, onProgress } = events;
  const started = performance.now();
  const seconds = (): number => (performance.now() - started) / 1000;
  refuseEndless(game);
  const plan = planOf(game);
  if (!plan) {
    const { solved: standings, movement } = solveByStandings(game, events);
    return { game, table: null, standings, movement, seconds: seconds() };
  }
  if (plan.work > MOST_WORK) throw tooManyPositions(game);
  onSize?.(plan.work / WORK_A_SECOND);
  const solver = new StandingSolver(game, { mostQuestions: MOST_QUESTIONS });
  const job = jobOf(game, plan, solver);
  onJob?.(job, plan.work);
  lead(job, onProgress);
  const movement = Math.max(solver.movement, job.movement[1]!);
  return { game, table: job.table, standings: solver.solved, movement, seconds: seconds() };
}

function solveByStandings(game: Game, { onSize, onProgress }: SolveEvents): StandingSolver {
  const { start, step } = game;
  const { part, climb } = turnAt(game, start);
  const rows = climb.furthest(Math.ceil(enoughAt(start) / step));
  const standings = standingsAbout(game, start, () => furthestIn(game));
  // Half of the rows are past the target, on average.
  const expected = (standings * rows * part.stops.length) / 2;
  if (expected > MOST_QUESTIONS) throw tooManyPositions(game);
  onSize?.(expected / QUESTIONS_A_SECOND);
  const onQuestions = (questions: number): void => onProgress?.(questions / (questions + expected));
  const solver = new StandingSolver(game, { mostQuestions: MOST_QUESTIONS, onQuestions });
  solver.slotOf(start);
  return solver;
}

function refuseEndless(game: Game): void {
  const standings = game.seats.map((_, seat) => ({ ...game.start, turn: { seat } }));
  const mayBank = standings.map((standing) => {
    const { part, climb } = turnAt(game, standing);
    const ends = new PlainTurn(withoutPoints(part), 1);
    ends.reset(0);
    ends.stops.set(part.stops.map((stop) => (stop.kind !== 'bank' || stop.last || isOpenBank(stop) ? 1 : 0)));
    ends.run();
    if (ends.onThrow(0, part.starts[0]!) < 1 - TOLERANCE) {
      throw outOfReach(`player ${standing.turn.seat + 1} would have to throw on for ever`);
    }
    return climb.chanceOf(Math.max(1, Math.ceil(minimumOfTurn(standing) / game.step))) >= LEAST_BANK_CHANCE;
  });
  if (!mayBank.includes(true)) throw outOfReach('with these dice nobody can be expected ever to bank');
}
