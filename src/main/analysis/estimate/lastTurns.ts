import type { Finish } from './finishes';
import { FITTED } from './fitted';
import { OVERSHOOT_SHARES } from './pace';
import type { Reaches, Runner } from './race';
import type { Reach } from './reach';

/** Aims past the target are tried so far apart, in mean turns. */
const AIMS_APART = 0.25;
const MOST_AIMS = 10;
/** A rarer finish is not worth an aim of its own. */
const RARE = 0.01;

/** One turn of a runner that has not finished before it. */
interface Attempt extends Reaches {
  /** Of reaching the target. */
  chance: number;
  /** About how far from it the turn begins. */
  distance: number;
  /** How much likelier a goal is than from just that distance. */
  scale: number;
  lands: boolean;
}

/** What follows when a runner reaches the target, and those who still have a turn may pass it. */
export class LastTurns {
  /** By finisher and chaser: of the chaser's turns that would reach the target, the share that pass the finisher. */
  private readonly passesLater: number[] = [];
  /** By chaser: the chance of passing the finisher in hand. */
  private readonly steals: number[];
  /** By round and runner. */
  private readonly attempts: Attempt[] = [];
  private readonly chances: number[] = [];

  constructor(private readonly runners: readonly Runner[]) {
    this.steals = runners.map(() => 0);
    const usual = runners.map((runner) => attemptOf(runner, runner.later, usualDistance(runner), 1));
    runners.forEach(({ chasers, pace, finishes }, index) => {
      for (const other of chasers) {
        let passes = 0;
        for (let at = 0; at < OVERSHOOT_SHARES.length; at++) {
          const past = FITTED.laterOvershoot * pace.overshoots[at]!;
          const handed = other === chasers[0] && finishes[0]!.handsOn(Math.round(usual[index]!.distance + past));
          const afresh = passing(usual[other]!, past);
          // A bank to beat is in the chaser's outlook already, and dice to take are not.
          passes += OVERSHOOT_SHARES[at]! * (handed ? Math.max(afresh, passing(usual[other]!, past, handed)) : afresh);
        }
        this.passesLater[index * runners.length + other] = passes;
      }
    });
  }

  /** Adds to `wins` what follows when each runner is the first to finish, with the chance in `firsts`. */
  addLater(round: number, firsts: readonly number[], wins: number[]): void {
    const { runners, steals, passesLater } = this;
    for (let index = 0; index < runners.length; index++) {
      for (const other of runners[index]!.chasers) {
        const chance = this.chanceIn(round + Number(other < index), other);
        steals[other] = passesLater[index * runners.length + other]! * chance ** FITTED.laterChase;
      }
      this.share(index, firsts[index]!, wins);
    }
  }

  /** Changes the chances that hold if this runner's turn of this round falls short, to those before that turn. */
  stepBack(round: number, index: number, wins: number[]): void {
    const { chasers, pace, finishes } = this.runners[index]!;
    if (this.chanceIn(round, index) === 0) return;
    const own = this.attemptIn(round, index);
    const rivals = chasers.map((other) => {
      const attempt = this.attemptIn(round + Number(other < index), other);
      if (attempt.chance === 0) return attempt;
      // A chaser has nothing to lose, so from a known distance it has the whole chance.
      const known = round === 0 && other > index;
      return { ...attempt, scale: known ? 1 : attempt.scale * attempt.chance ** (FITTED.chase - 1) };
    });
    const steal = ({ handsOn }: Finish, place: number, past: number): number =>
      passing(rivals[place]!, past, place === 0 && handsOn(Math.round(own.distance + past)));
    const scale = round === 0 ? Math.min(1, own.scale) ** FITTED.settled : own.scale;
    function finishing({ now, later }: Finish, past: number): number {
      const [reach, wanted] = [own.reach(own.distance + past), round === 0 ? now : later];
      // A player who cannot get to the bank that they want takes another.
      return Math.min(1, scale * (wanted === own.reach ? reach : Math.sqrt(reach * wanted(own.distance + past))));
    }

    let [finish, aim, most] = [finishes[0]!, 0, -Infinity];
    const aims = own.chance < RARE || rivals.length === 0 || own.lands ? 0 : MOST_AIMS;
    for (const way of finishes) {
      for (let tried = 0, before = -Infinity; tried < aims; tried++) {
        const margin = Math.round((tried * AIMS_APART * pace.meanTurn) / pace.step) * pace.step;
        let holds = 0;
        for (let at = 0; at < OVERSHOOT_SHARES.length; at++) {
          let share = OVERSHOOT_SHARES[at]!;
          for (let place = 0; place < rivals.length; place++) {
            share *= 1 - steal(way, place, margin + FITTED.overshoot * pace.overshoots[at]!);
          }
          holds += share;
        }
        const gain = finishing(way, margin) * (holds - wins[index]!);
        if (gain < before && before > 0) break;
        before = Math.max(before, gain);
        if (gain > most) [finish, aim, most] = [way, margin, gain];
      }
    }
    const finished = finishing(finish, aim);
    for (let each = 0; each < wins.length; each++) wins[each]! *= 1 - finished;
    for (let at = 0; at < OVERSHOOT_SHARES.length; at++) {
      const past = aim + FITTED.overshoot * pace.overshoots[at]!;
      for (let place = 0; place < rivals.length; place++) this.steals[chasers[place]!] = steal(finish, place, past);
      this.share(index, OVERSHOOT_SHARES[at]! * finished, wins);
    }
  }

  /** Shares a finish between the finisher and its chasers, by `steals`. */
  private share(index: number, chance: number, wins: number[]): void {
    const { steals } = this;
    const { chasers } = this.runners[index]!;
    let [holds, stolen] = [1, 0];
    for (const other of chasers) {
      holds *= 1 - steals[other]!;
      stolen += steals[other]!;
    }
    wins[index]! += chance * holds;
    if (stolen > 0) for (const other of chasers) wins[other]! += (chance * (1 - holds) * steals[other]!) / stolen;
  }

  /** The chance of reaching the target in this round, for a runner that has not before. */
  private chanceIn(round: number, index: number): number {
    const place = round * this.runners.length + index;
    let chance = this.chances[place];
    if (chance === undefined) {
      const { outlook } = this.runners[index]!;
      const before = outlook.shortAfter(round);
      this.chances[place] = chance = before > 0 ? Math.max(0, 1 - outlook.shortAfter(round + 1) / before) : 1;
    }
    return chance;
  }

  private attemptIn(round: number, index: number): Attempt {
    const runner = this.runners[index]!;
    const chance = this.chanceIn(round, index);
    return (this.attempts[round * this.runners.length + index] ??=
      round === 0
        ? attemptOf(runner, runner.now, runner.distance, chance)
        : attemptOf(runner, runner.later, likelyDistance(runner, chance), chance));
  }
}

function attemptOf({ pace }: Runner, { reach, pass }: Reaches, distance: number, chance: number): Attempt {
  return { reach, pass, chance, distance, scale: chance / Math.max(reach(distance), 1e-300), lands: pace.lands };
}

/**
 * The chance of passing a score that is so far past the target, with what the finisher has `handed` on.
 * On an exact target, to draw level is half a win.
 */
function passing(
  { chance, distance, scale, pass, lands }: Attempt,
  past: number,
  handed?: Reach | null | false,
): number {
  return lands ? chance ** FITTED.chase / 2 : Math.min(1, scale * (handed || pass)(distance + past));
}

function usualDistance({ distance, pace }: Runner): number {
  return Math.min(distance, FITTED.lastDistance * pace.meanTurn);
}

/** The distance from which a turn reaches the target with this chance, but no further than it usually is. */
function likelyDistance(runner: Runner, chance: number): number {
  const { reach } = runner.later;
  let [near, far] = [0, usualDistance(runner)];
  if (reach(far) >= chance) return far;
  while (far - near > runner.pace.step / 2) {
    if (reach((near + far) / 2) > chance) near = (near + far) / 2;
    else far = (near + far) / 2;
  }
  return (near + far) / 2;
}
