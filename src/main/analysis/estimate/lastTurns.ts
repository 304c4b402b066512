import { FITTED } from './fitted';
import { OVERSHOOT_SHARES } from './pace';
import type { Runner } from './race';
import type { Reach } from './reach';

/** Aims past the target are tried so far apart, in mean turns. */
const AIMS_APART = 0.25;
const MOST_AIMS = 10;
/** A rarer finish is not worth an aim of its own. */
const RARE = 0.01;

/** What follows when a runner reaches the target, and those who still have a turn may pass it. */
export class LastTurns {
  /** By finisher and chaser: of the chaser's turns that would reach the target, the share that pass the finisher. */
  private readonly passesLater: Float64Array;
  private readonly steals: Float64Array;
  /** By round and runner. */
  private readonly turns: { chance: number; finishes: Reach; passes: Reach }[] = [];

  constructor(private readonly runners: readonly Runner[]) {
    const count = runners.length;
    this.steals = new Float64Array(count);
    this.passesLater = new Float64Array(count * count);
    runners.forEach(({ chasers, pace }, index) => {
      for (const other of chasers) {
        const rival = runners[other]!;
        const passes = pastTarget(
          rival,
          'pass',
          1,
          Math.min(rival.distance, FITTED.lastDistance * rival.pace.meanTurn),
        );
        pace.overshoots.forEach((past, at) => {
          this.passesLater[index * count + other]! += OVERSHOOT_SHARES[at]! * passes(FITTED.laterOvershoot * past);
        });
      }
    });
  }

  /** Adds to `wins` what follows when each runner is the first to finish, with the chance in `firsts`. */
  addLater(round: number, firsts: Float64Array, wins: number[]): void {
    const { runners, steals } = this;
    const now = runners.map((runner) => chanceIn(runner, round));
    const next = runners.map((runner) => chanceIn(runner, round + 1));
    for (let index = 0; index < runners.length; index++) {
      for (const other of runners[index]!.chasers) {
        steals[other] = this.passesLater[index * runners.length + other]! * (other < index ? next : now)[other]!;
      }
      this.share(index, firsts[index]!, wins);
    }
  }

  /** Changes the chances that hold if this runner's turn of this round falls short, to those before that turn. */
  stepBack(round: number, index: number, wins: number[]): void {
    const { chasers, pace } = this.runners[index]!;
    const { chance, finishes } = this.turnOf(round, index);
    if (chance === 0) return;
    const rivals = chasers.map((other) => this.turnOf(other < index ? round + 1 : round, other).passes);
    let [aim, most] = [0, -Infinity];
    const aims = chance < RARE || rivals.length === 0 || pace.lands ? 0 : MOST_AIMS;
    for (let tried = 0; tried < aims; tried++) {
      const margin = Math.round((tried * AIMS_APART * pace.meanTurn) / pace.step) * pace.step;
      let holds = 0;
      for (let at = 0; at < OVERSHOOT_SHARES.length; at++) {
        let share = OVERSHOOT_SHARES[at]!;
        for (const passes of rivals) share *= 1 - passes(margin + FITTED.overshoot * pace.overshoots[at]!);
        holds += share;
      }
      const gain = finishes(margin) * (holds - wins[index]!);
      if (gain < most && most > 0) break;
      if (gain > most) [aim, most] = [margin, gain];
    }
    const finished = aim > 0 ? finishes(aim) : chance;
    for (let each = 0; each < wins.length; each++) wins[each]! *= 1 - finished;
    OVERSHOOT_SHARES.forEach((share, at) => {
      chasers.forEach(
        (other, place) => (this.steals[other] = rivals[place]!(aim + FITTED.overshoot * pace.overshoots[at]!)),
      );
      this.share(index, share * finished, wins);
    });
  }

  /** Shares a finish between the finisher and its chasers, by `steals`. */
  private share(index: number, chance: number, wins: number[]): void {
    const { chasers } = this.runners[index]!;
    let [holds, stolen] = [1, 0];
    for (const other of chasers) {
      holds *= 1 - this.steals[other]!;
      stolen += this.steals[other]!;
    }
    wins[index]! += chance * holds;
    if (stolen > 0) for (const other of chasers) wins[other]! += (chance * (1 - holds) * this.steals[other]!) / stolen;
  }

  private turnOf(round: number, index: number): (typeof this.turns)[number] {
    const runner = this.runners[index]!;
    const place = round * this.runners.length + index;
    if (this.turns[place]) return this.turns[place];
    const chance = chanceIn(runner, round);
    const distance = round === 0 ? runner.distance : likelyDistance(runner, chance);
    // A chaser has nothing to lose, so it does better than in a turn of the race.
    const chasing = round === 0 && chance > 0 ? runner.reach(distance) : chance;
    return (this.turns[place] = {
      chance,
      finishes: pastTarget(runner, 'reach', chance, distance),
      passes: pastTarget(runner, 'pass', chasing, distance),
    });
  }
}

/** The chance of reaching the target in this round, for a runner that has not before. */
function chanceIn({ outlook }: Runner, round: number): number {
  const before = outlook.shortAfter(round);
  return before > 0 ? Math.max(0, 1 - outlook.shortAfter(round + 1) / before) : 1;
}

/** The distance from which a turn reaches the target with this chance, but no further than it usually is. */
function likelyDistance({ distance, pace, reach }: Runner, chance: number): number {
  let [near, far] = [0, Math.min(distance, FITTED.lastDistance * pace.meanTurn)];
  if (reach(far) >= chance) return far;
  while (far - near > pace.step) {
    if (reach((near + far) / 2) > chance) near = (near + far) / 2;
    else far = (near + far) / 2;
  }
  return (near + far) / 2;
}

/** By the points past the target: the chance to get there, for a runner that reaches the target itself with `chance`. */
function pastTarget(runner: Runner, goal: 'reach' | 'pass', chance: number, distance: number): Reach {
  // On an exact target a chaser can only draw level, for half of the win.
  if (runner.pace.lands) return () => (goal === 'pass' ? chance / 2 : chance);
  const scale = chance / Math.max(runner.reach(distance), 1e-300);
  const reach = runner[goal];
  return (past) => Math.min(1, scale * reach(distance + past));
}
