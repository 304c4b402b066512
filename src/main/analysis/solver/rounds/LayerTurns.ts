import { generateKernel } from '../kernel/generate';
import { LaneTurns } from '../kernel/LaneTurns';
import type { Precision } from '../kernel/wasm';
import { NEGLIGIBLE_IN_TABLE } from '../turn/Climb';
import { BARRED } from '../turn/PlainTurn';
import { chanceIn, type Layer } from './layers';
import { FORBIDDEN, WINS, type KindTurns } from './turns';

/** What follows a turn: the next layer, and the first pair in it for the rival's kind. */
export interface Sequel {
  layer: Layer;
  firstPair: number;
}

/** Plays the turn of one kind of seat, for a lead to each lane. */
export class LayerTurns {
  private readonly turns: LaneTurns;
  private readonly kind: KindTurns;

  constructor(kind: KindTurns, precision: Precision) {
    this.turns = new LaneTurns(generateKernel(kind.part, 1, precision, kind.rows, 1));
    this.kind = kind;
  }

  /** The chances with the lead `first`, and then with `by` more for each lane. `lower` is the lower score. */
  play(sequel: Sequel, lower: number, first: number, by: number): number[] {
    const { turns } = this;
    const { stops, lanes } = turns;
    const { flat } = this.kind.part;
    let top = 1;
    for (let lane = 0; lane < lanes; lane++) top = this.topFrom(top, sequel, lower, first + lane * by);
    for (let stop = 0; stop < flat.length; stop++) {
      for (let row = 0, at = turns.stopAt(stop, 0); row <= (flat[stop] ? 0 : top); row++) {
        const isSure = row === top && turns.openBanks.includes(stop);
        for (let lane = 0; lane < lanes; lane++, at++) {
          stops[at] = isSure ? 1 : this.worthOf(sequel, lower, first + lane * by, stop, row);
        }
      }
    }
    turns.run(top);
    return [...turns.entries.subarray(0, lanes)];
  }

  /** The first row, from `least` up, at which it changes the turn negligibly to count every bank as a win. */
  private topFrom(least: number, sequel: Sequel, lower: number, lead: number): number {
    const { climb, rows } = this.kind;
    let top = least;
    for (const stop of this.turns.openBanks) {
      while (top < rows - 1) {
        const worth = Math.max(0, this.worthOf(sequel, lower, lead, stop, top));
        if (climb.chanceOf(top) * (1 - worth) < NEGLIGIBLE_IN_TABLE) break;
        top++;
      }
    }
    return top;
  }

  private worthOf({ layer, firstPair }: Sequel, lower: number, lead: number, stop: number, row: number): number {
    const { byScore, rows } = this.kind;
    const own = lead > 0 ? lower + lead : lower;
    const { gains, kinds } = byScore[Math.min(own, byScore.length - 1)]!;
    const kind = kinds[stop * rows + row]!;
    if (kind < 0) return kind === FORBIDDEN ? BARRED : kind === WINS ? 1 : 0;
    return 1 - chanceIn(layer, firstPair + kind, own - lead, own + gains[stop * rows + row]!);
  }
}
