import type { Hand } from '../../game/dice/hand';
import type { Side } from './game';
import type { Kernel } from './kernel/generate';
import { LaneTurns } from './kernel/laneTurns';
import { LANES } from './kernel/layout';
import { NEGLIGIBLE } from './lastTurn';
import type { Solution } from './model';
import { PlainTurn } from './plainTurn';
import { chanceOnBank, chanceOnFarkle, type Standing } from './standing';

/** The chances inside the turns of one seat. It keeps the turn that it last worked out. */
export class TurnChances {
  private readonly solution: Solution;
  /** The kernel finds what each keep is worth. It skips throws that lose to a bank, so this weighs them on demand. */
  private readonly turn: PlainTurn;
  private standing: Standing | null = null;
  /** The stakes, in points, that the kept turn answers for. */
  private from = 0;
  private upTo = 0;

  constructor(solution: Solution, seat: Side) {
    this.solution = solution;
    this.turn = new PlainTurn(solution.seats[seat].rules, solution.kernels[seat].layout.mostRows);
  }

  /** The chance of winning on throwing `hand`, with `stake` points set aside. */
  onThrow(standing: Standing, stake: number, hand: Hand, bonus: boolean): number {
    const { unit } = this.solution.game;
    const kept = stake >= this.from && stake <= this.upTo && (stake - this.from) % unit === 0;
    if (!kept || !isSame(standing, this.standing)) this.play(standing, stake);
    const row = (stake - this.from) / unit;
    const { indexOf } = this.solution.seats[standing.seat].rules.table;
    return bonus ? this.turn.bonusThrow(row) : this.turn.throwing(row, indexOf[hand]!);
  }

  /** Plays the stakes around this one, and as many above as make a difference to those. */
  private play(standing: Standing, stake: number): void {
    const { solution, turn } = this;
    const lanes = lanesFor(standing.seat, solution.kernels[standing.seat]);
    const { unit, profile } = solution.game;
    const { reach } = solution.seats[standing.seat].last;
    const around = Math.floor(reach.length / 6);
    const from = Math.max(stake % unit, stake - (around + 1) * unit);
    const highest = (stake - from) / unit + around;
    let rows = 1;
    let sure = false;
    for (; rows < highest + reach.length; rows++) {
      const bank = chanceOnBank(solution, standing, from + rows * unit);
      if (standing.mine + from + rows * unit >= profile.end.target && bank >= 0) {
        sure = bank === 1;
        if (sure || (rows > highest && reach[rows - highest]! * (1 - bank) < NEGLIGIBLE)) break;
      }
      turn.banks[rows] = bank;
      for (let lane = 0; lane < LANES; lane++) lanes.banks[rows * LANES + lane] = bank;
    }
    turn.banks[0] = chanceOnBank(solution, standing, from);
    const farkle = chanceOnFarkle(solution, standing);
    lanes.farkle.fill(farkle);
    lanes.load(rows);
    lanes.run();
    turn.adopt(rows, farkle, (kept) => lanes.copyKept(kept));
    this.standing = standing;
    this.from = from;
    this.upTo = sure ? Infinity : from + highest * unit;
  }
}

/** A process can hold only about a hundred WebAssembly memories, so all the judges of a thread share one a seat. */
const loaded: ({ kernel: Kernel; memory: WebAssembly.Memory; lanes: LaneTurns } | undefined)[] = [];

function lanesFor(seat: Side, kernel: Kernel): LaneTurns {
  if (loaded[seat]?.kernel === kernel) return loaded[seat].lanes;
  const memory = loaded[seat]?.memory ?? new WebAssembly.Memory({ initial: 0 });
  const lanes = new LaneTurns(kernel, 1, memory);
  lanes.reachEverything();
  loaded[seat] = { kernel, memory, lanes };
  return lanes;
}

function isSame(a: Standing, b: Standing | null): boolean {
  return (
    a.mine === b?.mine &&
    a.theirs === b.theirs &&
    a.phase === b.phase &&
    a.myFarkles === b.myFarkles &&
    a.theirFarkles === b.theirFarkles
  );
}
