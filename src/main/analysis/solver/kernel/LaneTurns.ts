import { isOpenBank } from '../game';
import { BARRED } from '../turn/PlainTurn';
import { TopTurn } from '../turn/TopTurn';
import type { Kernel } from './generate';
import { LANES } from './layout';
import { NEVER } from './RecipeBook';
import { turnFunction } from './turnCode';
import { i32, type Code } from './wasm';
import { PAGE_BYTES, WasmModule, type Callable } from './WasmModule';
import { weighFunction } from './weigh';

/** A fall this small is rounding. Pruning past it costs no more than the fall itself. */
const LEVEL = { fine: 1e-10, rough: 2e-7 };

const modules = new WeakMap<Kernel, WasmModule>();

function moduleOf(kernel: Kernel): WasmModule {
  let module = modules.get(kernel);
  if (!module) {
    modules.set(kernel, (module = new WasmModule()));
    module.define(weighFunction(kernel));
    module.define(turnFunction(kernel));
  }
  return module;
}

export type Numbers = Float64Array | Float32Array;

/** Runs a kernel: what `PlainTurn` does, for several turns at once. In each array the lane runs fastest. */
export class LaneTurns {
  /** The caller's to fill, from `stopAt`. */
  readonly stops: Numbers;
  /** The caller's to fill. */
  readonly throwsBelow: Numbers;
  /** After `run`, by stake and start: the worth of beginning the turn so. */
  readonly entries: Numbers;
  /** How many numbers a cell has. */
  readonly cellLength: number;
  readonly lanes: number;
  readonly kernel: Kernel;
  private readonly level: Numbers;
  private readonly orderedFrom: Int32Array;
  private readonly memory: Numbers;
  private readonly wasmMemory: WebAssembly.Memory;
  private readonly play: Callable;
  readonly openBanks: number[];
  /** Whether a stake from which every open bank wins can still be lost. */
  private readonly hasRisk: boolean;
  private topTurn: TopTurn | undefined;
  private topIsZeros = true;

  constructor(kernel: Kernel) {
    const { part, layout, precision, landings } = kernel;
    const memory = (this.wasmMemory = new WebAssembly.Memory({ initial: Math.ceil(layout.end / PAGE_BYTES) }));
    new Uint8Array(memory.buffer).set(kernel.tables);
    this.play = moduleOf(kernel).start(memory);
    this.kernel = kernel;
    this.lanes = LANES[precision];
    this.memory = precision === 'fine' ? new Float64Array(memory.buffer) : new Float32Array(memory.buffer);
    this.stops = this.memory.subarray(this.indexOf(layout.stops));
    this.throwsBelow = this.memory.subarray(this.indexOf(layout.throwsBelow)).subarray(0, this.lanes).fill(NEVER);
    this.level = this.memory.subarray(this.indexOf(layout.level)).subarray(0, this.lanes).fill(LEVEL[precision]);
    this.orderedFrom = new Int32Array(memory.buffer, layout.orderedFrom, 1);
    this.entries = this.memory.subarray(this.indexOf(layout.entries));
    this.cellLength = layout.width * this.lanes;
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

  /** Where the stops are still this far from the truth, so small a fall among them is not worth weighing every keep. */
  tolerate(error: number): void {
    this.level.fill(Math.max(error, LEVEL[this.kernel.precision]));
  }

  /**
   * With `from`, the rows from there up are as the run before left them. With `again` they are the same turns, and only
   * the stops have changed that leave the badge's uses as they were.
   */
  run(top: number, entries: number = 1, from: number = top, again: boolean = false): void {
    const { stops, lanes, openBanks } = this;
    const { layout, mostDice } = this.kernel;
    let throwsBelow = 0;
    let isLimited = false;
    let isSure = true;
    for (let lane = 0; lane < lanes; lane++) {
      throwsBelow = Math.max(throwsBelow, this.throwsBelow[lane]!);
      isLimited ||= this.throwsBelow[lane]! <= top;
    }
    for (let bank = 0; bank < openBanks.length; bank++) {
      for (let lane = 0, at = this.stopAt(openBanks[bank]!, top); lane < lanes; lane++)
        isSure &&= stops[at + lane] === 1;
    }
    if (from === top) this.setTop(top, isSure && !this.hasRisk);
    if (from === top) this.orderedFrom[0] = isLimited ? NEVER : 0;
    const rowsToGo = isSure ? top - from : NEVER >> 1;
    const fewest = isSure && from === top ? mostDice : 1;
    this.play(from, entries, throwsBelow, rowsToGo, fewest, layout.top - (top - from) * layout.rowBytes, +again);
  }

  /** Lets another module fill the stops, and `run` from a top row at which every open bank wins. */
  lendTo(module: WasmModule): { memory: number; run: (top: Code) => Code } {
    const { layout, mostDice } = this.kernel;
    const memory = module.borrowMemory(this.wasmMemory);
    if (this.hasRisk) return { memory, run: module.borrow((top) => this.run(top), 1) };
    const play = module.borrow(this.play, this.play.length);
    const [zero, others] = [i32.of(0), [1, NEVER, 0, mostDice, layout.top, 0].map(i32.of)];
    return { memory, run: (top) => [i32.store(zero, layout.orderedFrom, zero, memory), play(top, others)] };
  }

  /** Of a stop's first cell, in the memory that is lent. */
  addressOf(stop: number): number {
    return this.kernel.layout.stops + this.stopAt(stop, 0) * this.memory.BYTES_PER_ELEMENT;
  }

  private indexOf(address: number): number {
    return address / this.memory.BYTES_PER_ELEMENT;
  }

  private setTop(top: number, isZeros: boolean): void {
    if (!isZeros) this.playTop(top);
    else if (!this.topIsZeros) this.memory.fill(0, this.indexOf(this.kernel.layout.top));
    this.topIsZeros = isZeros;
  }

  /** Works the top row out, and repeats it as far as an option can climb. */
  private playTop(top: number): void {
    const { memory, stops, cellLength, lanes } = this;
    const { part, layout, landings } = this.kernel;
    const { width } = layout;
    const turn = (this.topTurn ??= new TopTurn(part, width));
    const first = this.indexOf(layout.top);
    const rowLength = this.indexOf(layout.rowBytes);
    const firstLanding = first + rowLength - landings.length * cellLength;
    for (let lane = 0; lane < lanes; lane++) {
      for (let stop = 0; stop < part.stops.length; stop++) {
        for (let number = 0, at = lane; number < width; number++, at += lanes) {
          const worth = (turn.stops[stop * width + number] = stops[this.stopAt(stop, top) + at]!);
          memory[first + stop * cellLength + at] = number === 0 ? Math.max(BARRED, worth - 1) : worth;
        }
      }
      const landed = turn.play(top < this.throwsBelow[lane]!);
      for (let index = 0; index < landings.length; index++) {
        for (let number = 0, at = lane; number < width; number++, at += lanes) {
          const worth = landed[landings[index]! * width + number]!;
          memory[firstLanding + index * cellLength + at] = number === 0 ? worth - 1 : worth;
        }
      }
    }
    for (let done = rowLength, all = (layout.longest + 1) * rowLength; done < all; done *= 2) {
      memory.copyWithin(first + done, first, first + Math.min(done, all - done));
    }
  }
}
