import type { Numbers } from '../kernel/LaneTurns';
import { i32 } from '../kernel/wasm';
import { floatsOf, WasmModule, type Callable } from '../kernel/WasmModule';
import type { Front } from './route';
import { foretold } from './foretold';
import type { Job } from './job';
import { defineClosing, pairIn } from './pairCode';

/** One seat's turns in a batch, a choice of rungs to a lane. */
export interface TurnsInCircle {
  /** By lane: whether some stop leaves every rung as it is, so that its worth is not known yet. */
  readonly circles: Uint8Array;
  /** By lane: where the worth lies of the next seat's turn with the same rungs. */
  readonly slots: Int32Array;
  /** `given` is the worth of those stops. Both it and the result are cells of the kernel. */
  play(given: Float64Array): Numbers;
}

/** One seat's turns, and the lists of its side of the pair. */
interface Side {
  turns: TurnsInCircle;
  guess: Float64Array;
  chance: Float64Array;
  slope: Float64Array;
  isOutside: Float64Array;
}

/** The `Circles` of two seats. */
export class PairCircles {
  private readonly first: Side;
  private readonly second: Side;
  private readonly slack: Float64Array;
  private readonly close: Callable;
  private readonly job: Job;

  constructor(job: Job, turns: readonly TurnsInCircle[]) {
    const module = new WasmModule();
    const pair = pairIn(module, job.precision);
    const play = module.borrow((seat) => this.play(seat === 0 ? this.first : this.second), 1);
    defineClosing(module, pair, (seat) => play(i32.of(seat)));
    const memory = module.newMemory();
    [this.first, this.second] = pair.sides.map(({ guess, chance, slope, isOutside }, seat) => ({
      turns: turns[seat]!,
      guess: floatsOf(memory, guess),
      chance: floatsOf(memory, chance),
      slope: floatsOf(memory, slope),
      isOutside: floatsOf(memory, isOutside),
    })) as [Side, Side];
    this.slack = floatsOf(memory, pair.slack);
    this.close = module.start(memory);
    this.job = job;
  }

  /** Closes the circles to within `slack`, and stores them. `rungs` is by lane and seat. Two seats always close. */
  solve(rungs: Int32Array, used: number, front: Front, slack: number): number {
    this.slack[0] = slack;
    this.begin(rungs, front);
    this.close();
    this.store(rungs, used, front);
    return 0;
  }

  /** What follows this seat's Farkle, as a cell of the kernel. */
  givenTo(seat: number): Float64Array {
    return (seat === 0 ? this.first : this.second).guess;
  }

  private begin(rungs: Int32Array, { sum, solvedFrom }: Front): void {
    const { first, second } = this;
    const { slopes, sumsKept, table } = this.job;
    const { slots } = second.turns;
    const highest = table.rungs[0]!.length - 1;
    const line = table.rungs[1]!.length;
    const above = ((sum + 2) % sumsKept) * (highest + 1);
    for (let lane = 0; lane < slots.length; lane++) {
      const rung = rungs[2 * lane]!;
      const from = 2 * (above + Math.min(rung + 1, highest));
      first.slope[lane] = slopes[from]!;
      second.slope[lane] = slopes[from + 1]!;
      const chance =
        sum < solvedFrom
          ? foretold(table.chances, slots[lane]!, 1, line - 1 - (sum - rung), line, highest - rung)
          : table.chances[slots[lane]!]!;
      second.guess[lane] = Math.min(1, Math.max(0, chance));
    }
  }

  private play({ turns, guess, chance, isOutside }: Side): void {
    const chances = turns.play(guess);
    for (let lane = 0; lane < chance.length; lane++) {
      chance[lane] = chances[lane]!;
      isOutside[lane] = 1 - turns.circles[lane]!;
    }
  }

  private store(rungs: Int32Array, used: number, { sum }: Front): void {
    const { first, second } = this;
    const { table, slopes, sumsKept } = this.job;
    const here = (sum % sumsKept) * table.rungs[0]!.length;
    for (let lane = 0; lane < used; lane++) {
      const at = 2 * (here + rungs[2 * lane]!);
      table.chances[second.turns.slots[lane]!] = second.guess[lane]!;
      table.chances[first.turns.slots[lane]!] = first.guess[lane]!;
      slopes[at] = first.slope[lane]!;
      slopes[at + 1] = second.slope[lane]!;
    }
  }
}
