import type { Hand } from '../../engine/hand';
import type { Side } from './game';
import type { Solution } from './model';
import { PlainTurn } from './plainTurn';
import { chanceOnBank, chanceOnFarkle, type Standing } from './standing';

/** The chances inside the turns of one seat. It keeps the turn that it last worked out. */
export class TurnChances {
  private readonly solution: Solution;
  private readonly turn: PlainTurn;
  private standing: Standing | null = null;
  /** The stakes, in points, that the kept turn answers for. */
  private from = 0;
  private upTo = 0;

  constructor(solution: Solution, seat: Side) {
    const { rules, last } = solution.seats[seat];
    this.solution = solution;
    this.turn = new PlainTurn(rules, 2 * last.reach.length);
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

  private play(standing: Standing, stake: number): void {
    const { solution, turn } = this;
    const { unit, profile } = solution.game;
    // No turn climbs further than this from where it stands, but for a negligible chance.
    const horizon = solution.seats[standing.seat].last.reach.length;
    const from = stake > horizon * unit ? stake : stake % unit;
    let rows = 0;
    for (; rows < 2 * horizon; rows++) {
      const points = from + rows * unit;
      turn.banks[rows] = chanceOnBank(solution, standing, points);
      if (turn.banks[rows] === 1 && standing.mine + points >= profile.end.target) break;
    }
    turn.run(rows, chanceOnFarkle(solution, standing));
    this.standing = standing;
    this.from = from;
    this.upTo = rows < 2 * horizon ? Infinity : from + horizon * unit;
  }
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
