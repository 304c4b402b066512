import { isOpenBank } from '../game';
import { BARRED, PlainTurn } from '../turn/PlainTurn';
import { withoutPoints } from '../turn/turnPart';
import type { Kernel } from './generate';
import { LANES } from './layout';
import { NEVER } from './RecipeBook';
import { turnFunction } from './turnCode';
import { assemble } from './wasm';
import { weighFunction } from './weigh';

/** A fall this small is rounding. Pruning past it costs no more than the fall itself. */
const LEVEL = 1e-10;
const PAGE_BYTES = 65_536;

/** Runs a kernel: what `PlainTurn` does, for several turns at once. In each array the lane runs fastest. */
export class LaneTurns {
  /** The caller's to fill, from `stopAt`. */
  readonly stops: Float64Array;
  /** The caller's to fill. */
  readonly throwsBelow: Float64Array;
  /** After `run`, by stake and start: the worth of beginning the turn so. */
  readonly entries: Float64Array;
  /** How many numbers a cell has. */
  readonly cellLength: number;
  readonly kernel: Kernel;
  private readonly memory: Float64Array;
  private readonly play: (...parameters: number[]) => void;
  readonly openBanks: number[];
  /** Whether a stake from which every open bank wins can still be lost. */
  private readonly hasRisk: boolean;
  private topTurn: PlainTurn | undefined;
  private topIsZeros = true;

  constructor(kernel: Kernel) {
    const { part, layout, landings } = kernel;
    const memory = new WebAssembly.Memory({ initial: Math.ceil(layout.end / PAGE_BYTES) });
    new Uint8Array(memory.buffer).set(kernel.tables);
    const module = new WebAssembly.Module(assemble([weighFunction(layout), turnFunction(kernel)]));
    this.play = new WebAssembly.Instance(module, { kernel: { memory } }).exports.run as typeof this.play;
    this.kernel = kernel;
    this.memory = new Float64Array(memory.buffer);
    this.stops = this.memory.subarray(layout.stops / 8);
    this.throwsBelow = this.memory.subarray(layout.throwsBelow / 8, layout.throwsBelow / 8 + LANES).fill(NEVER);
    this.entries = this.memory.subarray(layout.entries / 8);
    this.cellLength = layout.width * LANES;
    this.openBanks = [...part.stops.keys()].filter((stop) => isOpenBank(part.stops[stop]!));
    const scoringStops = new Set(Array.from(part.lands, (at, option) => part.stop[part.points[option] ? at : -1]));
    scoringStops.delete(undefined);
    this.hasRisk = [...scoringStops, ...landings.map((at) => part.stop[at])].some(
      (at) => !this.openBanks.includes(at!),
    );
  }

  /** Where the first lane's worth of a stop begins. */
  stopAt(stop: number, row: number): number {
    return (stop * this.kernel.mostRows + (this.kernel.part.flat[stop] ? 0 : row)) * this.cellLength;
  }

  run(top: number, entries: number = 1): void {
    const { stops } = this;
    let [throwsBelow, isLimited, isSure] = [0, false, true];
    for (let lane = 0; lane < LANES; lane++) {
      throwsBelow = Math.max(throwsBelow, this.throwsBelow[lane]!);
      isLimited ||= this.throwsBelow[lane]! <= top;
    }
    for (const stop of this.openBanks) {
      for (let lane = 0, at = this.stopAt(stop, top); lane < LANES; lane++) isSure &&= stops[at + lane] === 1;
    }
    if (!isSure || this.hasRisk) this.playTop(top);
    else if (!this.topIsZeros) this.memory.fill(0, this.kernel.layout.top / 8);
    this.topIsZeros = isSure && !this.hasRisk;
    const orderedFrom = isLimited ? NEVER : this.orderedFrom(top);
    this.play(top, entries, orderedFrom, throwsBelow, isSure ? 0 : NEVER >> 1, isSure ? this.kernel.mostDice : 1);
  }

  /** The row from which no stop is worth less at a higher stake. */
  private orderedFrom(top: number): number {
    const { stops, cellLength } = this;
    const { flat } = this.kernel.part;
    let from = 0;
    for (let stop = 0; stop < flat.length; stop++) {
      if (flat[stop]) continue;
      for (let row = top, at = this.stopAt(stop, top); row > from; row--, at -= cellLength) {
        for (let lane = at; lane < at + LANES; lane++) if (stops[lane - cellLength]! > stops[lane]! + LEVEL) from = row;
      }
    }
    return from;
  }

  /** Works the top row out, and repeats it as far as an option can climb. */
  private playTop(top: number): void {
    const { memory, stops, cellLength } = this;
    const { part, layout, landings } = this.kernel;
    const { width } = layout;
    const turn = (this.topTurn ??= new PlainTurn(withoutPoints(part), width));
    const [first, rowLength] = [layout.top / 8, layout.rowBytes / 8];
    const firstLanding = first + rowLength - landings.length * cellLength;
    turn.reset(0);
    for (let lane = 0; lane < LANES; lane++) {
      for (let stop = 0; stop < part.stops.length; stop++) {
        for (let number = 0, at = lane; number < width; number++, at += LANES) {
          const worth = (turn.stops[stop * width + number] = stops[this.stopAt(stop, top) + at]!);
          memory[first + stop * cellLength + at] = number === 0 ? Math.max(BARRED, worth - 1) : worth;
        }
      }
      turn.run(this.throwsBelow[lane]! - top);
      for (let index = 0; index < landings.length; index++) {
        for (let number = 0, at = lane; number < width; number++, at += LANES) {
          const worth = turn.landed[landings[index]! * width + number]!;
          memory[firstLanding + index * cellLength + at] = number === 0 ? worth - 1 : worth;
        }
      }
    }
    for (let done = rowLength, all = (layout.longest + 1) * rowLength; done < all; done *= 2) {
      memory.copyWithin(first + done, first, first + Math.min(done, all - done));
    }
  }
}
