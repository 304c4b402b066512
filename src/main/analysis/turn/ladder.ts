import type { Profile } from '../../../shared/model/profile';
import { afterStop, endTurn } from '../../game/match/endTurn';
import { bareStanding, firstStanding, seatStandingAt, seatToPlay } from '../../game/match/standing';
import type { SeatStanding, Standing } from '../../game/match/standing';
import type { Stop } from '../../game/turn/phase';

/** The rung of a seat whose match is over. */
export const FINISHED = -1;

/** The standings that a player alone can be in, numbered as they are met. Rung 0 is the start. */
export class Ladder {
  readonly rungs: Standing[] = [];
  private readonly byKey = new Map<string, number>();
  /** Where a bank leaves a seat depends only on the total that it makes. */
  private readonly byTotal = new Map<number, number>();

  constructor(private readonly profile: Profile) {
    this.rungOf(seatStandingAt(0));
  }

  rungOf(seat: SeatStanding): number {
    const standing = bareStanding(firstStanding(this.profile, [seat]));
    const key = JSON.stringify(standing.seats);
    let rung = this.byKey.get(key);
    if (rung === undefined) this.byKey.set(key, (rung = this.rungs.push(standing) - 1));
    return rung;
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
    const standing = this.rungs[rung]!;
    return this.rungIn(stop.kind === 'bank' ? endTurn(standing, 'short', 0) : afterStop(standing, stop, 0)!);
  }

  private rungIn(after: Standing): number {
    return after.stage === 'over' ? FINISHED : this.rungOf(after.seats[0]!);
  }
}
