import type { Profile } from '../../../shared/model/profile';
import { afterStop, endTurn } from '../../game/match/endTurn';
import { reachedTarget } from '../../game/match/order';
import { firstStanding, seatToPlay, type SeatStanding, type Standing } from '../../game/match/standing';
import type { Stop } from '../../game/turn/phase';
import { seatKey } from './shortcuts';

/** The rung of a seat that has reached the target, or whose match a throw has ended. */
export const FINISHED = -1;

/** The standings that a player alone can be in, numbered as they are met. */
export class SoloLadder {
  readonly rungs: Standing[] = [];
  private readonly byKey = new Map<number, number>();
  /** Where a bank leaves a seat depends only on the total that it makes. */
  private readonly byTotal = new Map<number, number>();

  /** `snap` moves a score to the nearest that has a rung. */
  constructor(
    private readonly profile: Profile,
    private readonly snap: (score: number) => number = (score) => score,
  ) {}

  rungOf({ score, farkles, tries, staysOn }: SeatStanding): number {
    const seat = { score: this.snap(score), farkles, tries, staysOn };
    let rung = this.find(seat);
    if (rung === undefined) {
      this.byKey.set(seatKey(seat), (rung = this.rungs.push(firstStanding(this.profile, [seat])) - 1));
    }
    return rung;
  }

  /** Without adding one. */
  find(seat: SeatStanding): number | undefined {
    return this.byKey.get(seatKey(seat));
  }

  scoreAt(rung: number): number {
    return seatToPlay(this.rungs[rung]!).score;
  }

  /** For a bank that is allowed. */
  afterBank(rung: number, stake: number): number {
    const total = this.scoreAt(rung) + stake;
    let after = this.byTotal.get(total);
    if (after === undefined) this.byTotal.set(total, (after = this.rungIn(endTurn(this.rungs[rung]!, 'bank', stake))));
    return after;
  }

  /** For a stop that banks nothing. */
  afterLoss(rung: number, stop: Stop): number {
    if (stop.kind === 'wins' || stop.kind === 'out') return FINISHED;
    const standing = this.rungs[rung]!;
    return this.rungIn(stop.kind === 'bank' ? endTurn(standing, 'short', 0) : afterStop(standing, stop, 0)!);
  }

  private rungIn(after: Standing): number {
    return reachedTarget(after, 0) ? FINISHED : this.rungOf(after.seats[0]!);
  }
}
