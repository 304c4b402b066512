import { isOpenBank } from '../game';
import { BARRED, PlainTurn } from './PlainTurn';
import { withoutPoints, type TurnPart } from './turnPart';

/** A turn at a stake so high that more points make no difference. */
export class TopTurn {
  /** The caller's to fill, by stop. */
  readonly stops: Float64Array;
  private readonly landed: Float64Array;
  private readonly turn: PlainTurn;
  private readonly width: number;
  /** By stop, where every open bank wins: 1 for those, 0 for a way to lose the turn, or `BARRED`. */
  private readonly whenSure: number[];
  /** By landing: the chance of coming to such a bank. */
  private readonly banks: Float64Array;

  constructor(part: TurnPart, width: number) {
    const pointless = withoutPoints(part);
    this.width = width;
    this.turn = new PlainTurn(pointless, width);
    this.turn.reset(0);
    this.stops = this.turn.stops;
    this.landed = new Float64Array(this.turn.landed.length);
    this.whenSure = part.stops.map((stop) => (isOpenBank(stop) ? 1 : stop.kind === 'bank' && !stop.last ? BARRED : 0));
    const sure = new PlainTurn(pointless, 1);
    sure.reset(0);
    sure.stops.set(this.whenSure);
    sure.run();
    this.banks = sure.landed;
  }

  /** The worth of each landing. */
  play(mayThrow: boolean): Float64Array {
    const { stops, width, landed, banks } = this;
    const loss = mayThrow ? this.onlyLoss() : -1;
    if (loss < 0) {
      this.turn.run(mayThrow ? Infinity : 0);
      return this.turn.landed;
    }
    for (let landing = 0, at = 0; landing < banks.length; landing++) {
      for (let number = 0; number < width; number++, at++) {
        landed[at] = (1 - banks[landing]!) * stops[loss * width + number]! + (number === 0 ? banks[landing]! : 0);
        if (number === 0 && banks[landing]! < 0) landed[at] = BARRED;
      }
    }
    return landed;
  }

  /** Most often every open bank wins, and all ways to lose the turn are worth the same. This is one of those, or -1. */
  private onlyLoss(): number {
    const { stops, width, whenSure } = this;
    let loss = -1;
    for (let stop = 0; stop < whenSure.length; stop++) {
      const worth = stops[stop * width]!;
      if (whenSure[stop] !== 0) {
        if (whenSure[stop] === 1 ? worth !== 1 : worth > BARRED / 2) return -1;
      } else if (loss < 0) {
        loss = stop;
      } else if (width > 1 || worth !== stops[loss]) {
        return -1;
      }
    }
    return loss;
  }
}
