import type { FairStart, RulesStudy } from '../../../shared/protocol/channels/perfectPlay';
import type { Chances, Hint, Warning } from '../../../shared/model/hint';
import type { Decision, OpponentId } from '../../../shared/model/match';
import { stateKnownTo } from '../../game/dice/secrets';
import type { MatchState } from '../../game/match/state';
import { GIVING_WAY } from '../../workers/givingWay';
import { TaskThread } from '../../workers/TaskThread';
import { covers, setupFrom } from '../solver/exactJudge';
import type { Solution } from '../solver/solution';
import { rulesKey, type Solutions } from '../solver/solutions';
import spawn from './judge.worker?nodeWorker';
import type { AskedPosition, JudgeTasks } from './judge.worker';
import { shareSolution } from './sharedSolution';
import { Jobs } from '../../workers/jobs';

export interface SolveListeners {
  /** A solve in the background has ended, so that asking again gives exact figures. */
  onSolved(): void;
  onError(error: unknown): void;
}

/** How often a solve that crashed is started again, before the estimate has to do. */
const RETRIES = 3;

interface Shared {
  thread: TaskThread<JudgeTasks>;
  /** For fair starts, which can wait, and which no hint should wait for. */
  aside: TaskThread<JudgeTasks>;
  crashes: number;
}

function share(): Shared {
  return { thread: new TaskThread(() => spawn({})), aside: new TaskThread(() => spawn(GIVING_WAY)), crashes: 0 };
}

/**
 * Judges positions on a thread of its own, and never waits for the solver: it is exact where the solution is ready,
 * and otherwise estimates while the solve goes on in the background.
 */
export class JudgeThread {
  private readonly solutions: Solutions;
  private readonly events: SolveListeners;
  private readonly jobs: Jobs;
  private readonly shared: Shared;

  constructor(solutions: Solutions, events: SolveListeners, jobs = new Jobs(), shared = share()) {
    this.solutions = solutions;
    this.events = events;
    this.jobs = jobs;
    this.shared = shared;
  }

  /** The same thread, but the solves that it starts are among `jobs`, and so displace nobody else's. */
  workingFor(jobs: Jobs): JudgeThread {
    return new JudgeThread(this.solutions, this.events, jobs, this.shared);
  }

  chances(state: MatchState): Promise<Chances> {
    return this.freshest(state, (question) => this.shared.thread.run('chances', question));
  }

  /** The same by the estimate alone, which starts no solve. */
  estimate(state: MatchState): Promise<Chances> {
    return this.shared.thread.run('chances', this.question(state, false));
  }

  /** Null where there is nothing to decide. */
  hint(state: MatchState): Promise<Hint | null> {
    return this.freshest(state, (question) => this.shared.thread.run('hint', question));
  }

  warning(state: MatchState, decision: Decision): Promise<Warning | null> {
    return this.freshest(state, (question) => this.shared.thread.run('warning', { ...question, decision }));
  }

  choose(state: MatchState, opponent: OpponentId): Promise<Decision> {
    const exactly = opponent === 'perfect';
    // An honest seat would start this solve, so one that cheats must too.
    if (exactly) this.prepare(state);
    const known = stateKnownTo(state, state.turn.seat);
    const ask = (question: AskedPosition): Promise<Decision> =>
      this.shared.thread.run('choose', { ...question, opponent });
    return exactly ? this.freshest(known, ask) : ask(this.question(known, false));
  }

  /** By the estimate alone, for a match that is about to start level. */
  fairStart(start: MatchState): Promise<FairStart> {
    return this.shared.aside.run('fairStart', this.question(start, false));
  }

  study(solution: Solution, withMap: boolean): Promise<RulesStudy> {
    return this.shared.thread.run('study', { solution, withMap });
  }

  /** Starts the solve of the match as the whole table knows it. */
  prepare(state: MatchState): void {
    this.solutionOf(stateKnownTo(state, null));
  }

  /** The solution if it is ready. If not, it starts the solve, and gives up the one that it started for another match. */
  private solutionOf(state: MatchState): Solution | null {
    if (state.stage === 'over') return null;
    const setup = setupFrom(state);
    const ready = this.solutions.peek(setup);
    if (ready) return covers(ready, state) ? ready : null;
    const key = rulesKey(setup);
    // One solve is of what the table knows, and one of what only a secret set's owner does.
    const job = state.seats.some((seat) => seat.setup.secret && seat.setup.dice) ? 'secret solve' : 'public solve';
    if (this.jobs.has(job, key)) return null;
    this.solutions.solve(setup, { signal: this.jobs.replace(job, key), patient: false, inBackground: true }).then(
      (solved) => {
        // A refusal stays among the jobs, so that it is not tried again at every move.
        if (!solved.ok) return;
        this.jobs.cancel(job, key);
        if (job === 'public solve') this.events.onSolved();
      },
      (error: unknown) => {
        if (++this.shared.crashes <= RETRIES) this.jobs.cancel(job, key);
        this.events.onError(error);
      },
    );
    return null;
  }

  /** A solve that ends while the estimate is made is announced before the answer, so nobody else would ask again. */
  private async freshest<Answer>(
    state: MatchState,
    ask: (question: AskedPosition) => Promise<Answer>,
  ): Promise<Answer> {
    const question = this.question(state);
    const answer = await ask(question);
    const solvedSince = !question.solved && this.solutions.peek(setupFrom(state));
    return solvedSince ? ask(this.question(state)) : answer;
  }

  private question(state: MatchState, exactly: boolean = true): AskedPosition {
    const solution = exactly ? this.solutionOf(state) : null;
    return { state, solved: solution && shareSolution(solution) };
  }
}
