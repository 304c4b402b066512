import type { HotDiceMode } from '../../../shared/model/profile';
import { hasBonusThrow } from '../turn/ruleNames';
import type { ThrowTable } from './throwTable';
import { BARRED, bonusScores, forcedBankChance, longestStep, type TurnRules } from './turnRules';

/** One turn by backward induction over every stake, hand and keep. A row is one stake, in units. */
export class PlainTurn {
  /** The caller's to fill: the chance of winning on banking each stake, or `BARRED`. Past the last row it is 1. */
  readonly banks: Float64Array;
  private readonly table: ThrowTable;
  private readonly hotDice: HotDiceMode;
  private readonly hands: number;
  private readonly step: number;
  /** By row and hand left: the chance of winning after a keep. */
  private readonly kept: Float64Array;
  /** By option: how far on in `kept` it leads. */
  private readonly leads: Int32Array;
  private readonly bonus: [points: number, chance: number][];
  private readonly forcedBank: number;
  private rows = 0;
  private farkle = 0;

  constructor({ table, hotDice }: TurnRules, mostRows: number) {
    this.table = table;
    this.hotDice = hotDice;
    this.hands = table.sizes.length;
    this.step = longestStep(table, mostRows);
    this.banks = new Float64Array(mostRows);
    this.kept = new Float64Array((mostRows + this.step + 1) * this.hands);
    this.leads = new Int32Array(table.points.length);
    for (let option = 0; option < this.leads.length; option++) {
      this.leads[option] = Math.min(table.points[option]!, this.step) * this.hands + table.left[option]!;
    }
    this.bonus = hasBonusThrow(hotDice) ? [...bonusScores(table)] : [];
    this.forcedBank = forcedBankChance(table);
  }

  /** Plays the turn for a Farkle of the given worth, and returns the chance of winning at its start. */
  run(rows: number, farkle: number): number {
    const { kept, hands, banks } = this;
    this.begin(rows, farkle);
    for (let row = rows - 1; row > 0; row--) {
      for (let hand = 1; hand < hands - 1; hand++) {
        kept[row * hands + hand] = Math.max(banks[row]!, this.throwing(row, hand));
      }
      kept[row * hands] = this.withHotDice(row);
    }
    return this.throwing(0, hands - 1);
  }

  /** Instead of `run`: takes the worth of each keep, by row and hand left, from a turn that was played elsewhere. */
  adopt(rows: number, farkle: number, write: (kept: Float64Array) => void): void {
    this.begin(rows, farkle);
    write(this.kept);
  }

  /** After `run`: the chance of winning on throwing this hand. */
  throwing(row: number, hand: number): number {
    const { kept, leads } = this;
    const { firstGroup, firstOption, chance, farkle } = this.table;
    const at = Math.min(row, this.rows) * this.hands;
    const lastGroup = firstGroup[hand + 1]!;
    let sum = farkle[hand]! * this.farkle;
    let option = firstOption[firstGroup[hand]!]!;
    for (let group = firstGroup[hand]!; group < lastGroup; group++) {
      let best = kept[at + leads[option++]!]!;
      for (const end = firstOption[group + 1]!; option < end; option++) {
        const worth = kept[at + leads[option]!]!;
        if (worth > best) best = worth;
      }
      sum += chance[group]! * best;
    }
    return sum;
  }

  /** After `run`: the chance of winning on making the one bonus throw. */
  bonusThrow(row: number): number {
    const blank = this.hotDice === 'safe-bonus-roll' ? this.ending(row) : this.farkle;
    let sum = this.table.farkle[this.hands - 1]! * blank;
    for (const [points, chance] of this.bonus) sum += chance * this.ending(row + points);
    return sum;
  }

  /** Past the last row any bank wins, and only forced hot dice can lose the turn. */
  private begin(rows: number, farkle: number): void {
    const { kept, hands } = this;
    this.rows = rows;
    this.farkle = farkle;
    const end = rows + this.step + 1;
    kept.fill(1, rows * hands, end * hands);
    if (this.hotDice !== 'forced') return;
    for (let row = rows; row < end; row++) kept[row * hands] = farkle + (1 - farkle) * this.forcedBank;
  }

  private withHotDice(row: number): number {
    switch (this.hotDice) {
      case 'off':
        return this.ending(row);
      case 'optional':
        return Math.max(this.banks[row]!, this.throwing(row, this.hands - 1));
      case 'forced':
        return this.throwing(row, this.hands - 1);
      case 'bonus-roll':
      case 'safe-bonus-roll':
        return Math.max(this.banks[row]!, this.bonusThrow(row));
    }
  }

  /** A turn that must end under the minimum counts as a Farkle. */
  private ending(row: number): number {
    if (row >= this.rows) return 1;
    return this.banks[row] === BARRED ? this.farkle : this.banks[row]!;
  }
}
