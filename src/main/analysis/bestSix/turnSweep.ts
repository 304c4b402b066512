import { LONGEST_REACH, ROW, type LiveHand } from './handLibrary';
import type { SimpleTurn } from './simpleTurn';

const MOST_ROWS = 200_000;
const MOST_NEWTON_STEPS = 60;
// Fitted to the catalogue's dice. They decide only how often a sweep must be done again from higher up.
const PROBE_THROWS = 20;
const TOP_THROWS = 28;
const TOP_EDGES = 12;
const ALL_AWAKE = new Uint8Array(ROW).fill(1);

/** A smaller risk is lost in rounding. */
const LEAST_RISK = 1e-13;

/** The mean turn is at most `mean`, and at least `mean − slack`. */
export interface Bounds {
  mean: number;
  slack: number;
}

/**
 * The backward pass for a `SimpleTurn` played for points, tuned for rating many sets.
 *
 * For each hand the table holds its edge: what best play adds to the stake. Loaded dice may throw on at stakes of
 * millions, which a turn all but never reaches, so the sweep starts lower, from edges that are proved not too small.
 * Beside each edge goes its slack: how much of it rests on those starting edges.
 */
export class TurnSweep {
  /** The highest row from which a sweep can start. */
  readonly mostRows: number;
  private readonly full: LiveHand;
  private readonly mostPoints: number;
  private readonly table: Float64Array;
  private readonly comesRound: boolean;
  private lastEdge = 0;
  /** The chance of each best score of a throw of the full set. */
  private readonly bestKeeps = new Map<number, number>();

  constructor(
    private readonly turn: SimpleTurn,
    private readonly hands: readonly LiveHand[],
    tableOf: (size: number) => Float64Array,
  ) {
    for (const { order, chances, slotOf, offsetOfPoints } of hands) order.reset(chances, slotOf, offsetOfPoints);
    this.full = hands.at(-1)!;
    this.comesRound = turn.throwsHotDice === 'always';
    this.mostPoints = Math.max(...hands.map(({ shape }) => shape.options[0]?.points ?? 0));
    const reach = Math.min(this.mostPoints / turn.step, LONGEST_REACH);
    this.mostRows = reach < LONGEST_REACH ? MOST_ROWS : LONGEST_REACH;
    this.table = tableOf(ROW * 2 ** Math.ceil(Math.log2(reach + 1)));
    const { shape, chances } = this.full;
    shape.topOption.forEach((option, group) => {
      const { points } = shape.options[option]!;
      this.bestKeeps.set(points, (this.bestKeeps.get(points) ?? 0) + chances[group]!);
    });
  }

  /** A stake to start from that is high enough for most sets, or Infinity where a turn has no risk. */
  likelyTop(): number {
    let oneThrow = 0;
    for (const [points, chance] of this.bestKeeps) oneThrow += points * chance;
    const edge = this.edgesFrom(this.turn.minimum + PROBE_THROWS * oneThrow);
    return this.turn.minimum + TOP_THROWS * oneThrow + TOP_EDGES * Math.max(0, edge);
  }

  /**
   * Fills the first row with edges that hold for every stake from `stake` up: those of a game in which a Farkle costs
   * no more than `stake`. Only the edge of hot dice is unknown, and Newton's method finds it. Returns it, or Infinity
   * where hot dice can be made to come round for certain.
   */
  private edgesFrom(stake: number): number {
    const { table, full, turn, comesRound } = this;
    const least = turn.banksHotDice ? 0 : -stake;
    let edge = comesRound ? this.lastEdge : Math.max(0, this.bonusEdge(stake, 0));
    for (const { order } of this.hands) order.watch(ALL_AWAKE);
    for (let step = 0; step < MOST_NEWTON_STEPS; step++) {
      // Here the second number of each pair is the chance of getting to hot dice.
      table[0] = edge;
      table[1] = 1;
      for (const { slot, order, farkle } of this.hands) {
        order.weigh(table, 0, ROW - 1);
        const thrown = order.gain - farkle * stake;
        table[slot] = Math.max(0, thrown);
        table[slot + 1] = thrown > 0 ? order.slack : 0;
      }
      if (!comesRound) break;
      if (full.order.slack >= 1 - LEAST_RISK) return Infinity;
      const next = Math.max(least, edge + (full.order.gain - full.farkle * stake - edge) / (1 - full.order.slack));
      if (Math.abs(next - edge) <= 1e-12 * Math.abs(edge)) break;
      edge = next;
    }
    return (this.lastEdge = table[0]!);
  }

  /** Sweeps from the stake of row `top` down to 0. */
  from(top: number): Bounds {
    const { table, hands, full } = this;
    const { step, minimum, banksHotDice } = this.turn;
    const mask = table.length - 1;
    this.start(top * step);
    // A hand sleeps for as long as it is banked at every stake so far: keeps that leave it are worth just their points.
    const awake = ALL_AWAKE.map((_, slot) => Number(!banksHotDice || table[slot + 1] !== 0));
    const watching = new Int32Array(hands.length).fill(-1);
    let wakings = 0;
    // A throw is never worth more at a lower stake, so one that is worth less than its stake settles the rows between.
    const bankedDownTo = new Float64Array(hands.length).fill(Infinity);
    for (let index = top - 1; index > 0; index--) {
      const stake = index * step;
      const row = (index * ROW) & mask;
      const banked = stake >= minimum ? 0 : -stake;
      const wakingsAbove = wakings;
      for (let at = 0; at < hands.length; at++) {
        const hand = hands[at]!;
        // The full set is thrown only after hot dice, which leave the empty hand.
        const slot = hand === full ? 0 : hand.slot;
        let edge = banked;
        let slack = 0;
        if (slot === 0 && !this.comesRound) edge = Math.max(banked, this.bonusEdge(stake, minimum));
        else if (stake < bankedDownTo[at]!) {
          if (watching[at] !== wakingsAbove) hand.order.watch(awake);
          watching[at] = wakingsAbove;
          hand.order.weigh(table, row, mask);
          const thrown = hand.order.gain - hand.farkle * stake;
          if (thrown > banked || (slot === 0 && !banksHotDice)) {
            edge = thrown;
            slack = hand.order.slack;
          } else bankedDownTo[at] = Math.max(stake + thrown, minimum);
        }
        table[row + slot] = edge;
        table[row + slot + 1] = slack;
        if (awake[slot] || (edge === 0 && banked === 0)) continue;
        awake[slot] = 1;
        wakings++;
      }
    }
    full.order.watch(ALL_AWAKE);
    full.order.weigh(table, 0, mask);
    return { mean: full.order.gain, slack: full.order.slack };
  }

  private start(stake: number): void {
    const { table, turn } = this;
    this.edgesFrom(stake);
    for (let slot = 0; slot <= this.full.slot; slot += 2) {
      // Banking makes sure of the stake. Where that is barred, the stake is part of the slack too.
      const mayBank = stake >= turn.minimum && (slot > 0 || turn.banksHotDice);
      table[slot + 1] = table[slot]! + (mayBank ? 0 : stake + this.mostPoints);
    }
    for (let filled = ROW; filled < table.length; filled *= 2) table.copyWithin(filled, 0, filled);
  }

  /** What a bonus throw adds to the stake. Where the rules have none, it is as bad as a Farkle. */
  private bonusEdge(stake: number, minimum: number): number {
    if (this.turn.throwsHotDice === 'never') return -stake;
    const banked = (points: number): number => (points >= minimum ? points : 0);
    let mean = this.turn.missIsSafe ? this.full.farkle * banked(stake) : 0;
    for (const [points, chance] of this.bestKeeps) mean += chance * banked(stake + points);
    return mean - stake;
  }
}
