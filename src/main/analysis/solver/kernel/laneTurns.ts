import { BARRED } from '../turnRules';
import { compileKernel, type Kernel } from './generate';
import { CELL, LANES } from './layout';

/** A fall this small is rounding. Pruning past it costs no more than the fall itself. */
const LEVEL = 1e-10;
const PAGE_BYTES = 65_536;

/** Runs a kernel. Each array has a number for each lane. */
export class LaneTurns {
  /** The caller's to fill, `LANES` numbers to a stake, as for `PlainTurn`. Call `load` afterwards. */
  readonly banks: Float64Array;
  /** The caller's to fill: what a Farkle is worth. */
  readonly farkle = new Float64Array(LANES);
  /** After `run`: the chance of winning at the turn's start. */
  readonly wins = new Float64Array(LANES);
  private readonly kernel: Kernel;
  private readonly memory: Float64Array;
  private readonly play: (rows: number, orderedFrom: number) => void;
  private readonly leastBanks = new Int32Array(LANES);
  private rows = 0;
  private orderedFrom = 0;

  /** It plays only the first `lanes`. Whatever used `memory` before must not run again. */
  constructor(
    kernel: Kernel,
    lanes: number = LANES,
    memory: WebAssembly.Memory = new WebAssembly.Memory({ initial: 0 }),
  ) {
    const { banks, mostRows, top, end } = kernel.layout;
    memory.grow(Math.max(0, Math.ceil((end - memory.buffer.byteLength) / PAGE_BYTES)));
    const { buffer } = memory;
    new Uint8Array(buffer).fill(0, top, end).set(kernel.tables);
    const { exports } = new WebAssembly.Instance(compileKernel(kernel, lanes), { kernel: { memory } });
    this.kernel = kernel;
    this.play = exports.run as typeof this.play;
    this.memory = new Float64Array(buffer);
    this.banks = new Float64Array(buffer, banks, mostRows * LANES);
  }

  /** Takes the first `rows` stakes of `banks` as the turns to play. */
  load(rows: number): void {
    const { banks, leastBanks } = this;
    this.rows = rows;
    this.orderedFrom = 0;
    if (!this.kernel.weighsEveryKeep) return;
    let at = (rows - 1) * LANES - 1;
    while (at >= LANES && banks[at]! <= banks[at + LANES]! + LEVEL) at--;
    if (at >= LANES) this.orderedFrom = Math.floor(at / LANES) + 1;
    for (let lane = 0; lane < LANES; lane++) {
      let row = 1;
      while (row < rows && banks[row * LANES + lane] === BARRED) row++;
      leastBanks[lane] = row;
    }
  }

  run(): void {
    const { forcedBank, weighsEveryKeep, layout } = this.kernel;
    for (let lane = 0; lane < LANES; lane++) this.memory[layout.farkle / 8 + lane] = this.farkle[lane]! - 1;
    if (forcedBank !== null) this.forceHotDice(forcedBank);
    this.play(this.rows, weighsEveryKeep ? Math.max(this.orderedFrom, this.orderedPastShort()) : 0);
    const result = (layout.thrown + (layout.hands - 1) * CELL) / 8;
    for (let lane = 0; lane < LANES; lane++) this.wins[lane] = this.memory[result + lane]! + 1;
  }

  /** After `run`: writes the first lane's chance after each keep, by stake and hand left. */
  copyKept(kept: Float64Array): void {
    const { top, hands, rowBytes } = this.kernel.layout;
    const first = (top - this.rows * rowBytes) / 8;
    for (let cell = hands; cell < this.rows * hands; cell++) kept[cell] = this.memory[first + cell * LANES]! + 1;
  }

  /** For turns that do not begin with no stake and the full set. */
  reachEverything(): void {
    const { reachable, mostRows, hands } = this.kernel.layout;
    new Uint8Array(this.memory.buffer, reachable, mostRows * hands).fill(1);
  }

  /** A turn that ends under the minimum is worth a Farkle, which can be more than the least bank is. */
  private orderedPastShort(): number {
    let from = 0;
    for (let lane = 0; lane < LANES; lane++) {
      const least = this.leastBanks[lane]!;
      if (least > 1 && least < this.rows && this.farkle[lane]! > this.banks[least * LANES + lane]! + LEVEL) {
        from = Math.max(from, least);
      }
    }
    return from;
  }

  /** Forced hot dice put even a winning stake at risk. */
  private forceHotDice(bankChance: number): void {
    const { top, end, rowBytes } = this.kernel.layout;
    for (let lane = 0; lane < LANES; lane++) {
      const worth = (this.farkle[lane]! - 1) * (1 - bankChance);
      for (let at = top; at < end; at += rowBytes) this.memory[at / 8 + lane] = worth;
    }
  }
}
