import type { ThrowShape } from './throwShape';

const NONE = -1;

/**
 * The options of one hand in order of worth, each with the chance that it is the best on offer.
 *
 * A throw's worth is then one sum over the options, with no visit to its thousands of groups. The order hardly
 * changes from one stake to the next, and groups are visited only when one option overtakes a rival.
 */
export class OptionOrder {
  /** After `weigh`: the mean of what the best option adds to the stake. A Farkle counts as 0. */
  gain = 0;
  /** After `weigh`: the mean of the number that lies beside the best option's in the table. */
  slack = 0;

  // By rank.
  private readonly option: Int32Array;
  private readonly offset: Int32Array;
  private readonly points: Float64Array;
  private readonly chance: Float64Array;
  /** The ranks whose worth can change, in rising order. */
  private readonly watched: Int32Array;
  private watchedCount = 0;
  /** Of the best option. */
  private meanPoints = 0;
  // The groups whose best is an option, as a linked list.
  private readonly firstGroup: Int32Array;
  private readonly nextGroup: Int32Array;
  private groupChances: Float64Array = new Float64Array(0);

  constructor(private readonly shape: ThrowShape) {
    const count = shape.options.length;
    this.option = new Int32Array(count);
    this.offset = new Int32Array(count);
    this.points = new Float64Array(count);
    this.chance = new Float64Array(count);
    this.watched = new Int32Array(count);
    this.firstGroup = new Int32Array(count);
    this.nextGroup = new Int32Array(shape.topOption.length);
  }

  /** Starts again, in order of points. An option lies `slotOf[kept] + offsetOfPoints[option]` from a row. */
  reset(groupChances: Float64Array, slotOf: readonly number[], offsetOfPoints: Int32Array): void {
    const { options, topOption } = this.shape;
    this.groupChances = groupChances;
    for (let rank = 0; rank < options.length; rank++) {
      const { kept, points } = options[rank]!;
      this.option[rank] = rank;
      this.offset[rank] = slotOf[kept]! + offsetOfPoints[rank]!;
      this.points[rank] = points;
    }
    this.chance.fill(0);
    this.firstGroup.fill(NONE);
    for (let group = 0; group < topOption.length; group++) {
      if (groupChances[group] === 0) continue;
      const top = topOption[group]!;
      this.chance[top]! += groupChances[group]!;
      this.nextGroup[group] = this.firstGroup[top]!;
      this.firstGroup[top] = group;
    }
    this.meanPoints = this.chance.reduce((mean, chance, rank) => mean + chance * this.points[rank]!, 0);
  }

  /**
   * Says which options `weigh` must look at: those whose slot is awake. The others must be worth just their points,
   * and no watched option may fall in worth unless all are watched.
   */
  watch(awake: Uint8Array): void {
    const { offset, watched } = this;
    let count = 0;
    for (let rank = 0; rank < offset.length; rank++)
      if (awake[offset[rank]! & (awake.length - 1)]) watched[count++] = rank;
    this.watchedCount = count;
  }

  /** Weighs a throw at one row of a table that wraps round at `mask`. */
  weigh(table: Float64Array, row: number, mask: number): void {
    const { offset, points, chance, watched, watchedCount } = this;
    let gain = 0;
    let slack = 0;
    this.gain = this.slack = 0;
    for (let index = 0; index < watchedCount; index++) {
      const rank = watched[index]!;
      const cell = (row + offset[rank]!) & mask;
      const edge = table[cell]!;
      gain += chance[rank]! * edge;
      slack += chance[rank]! * table[cell + 1]!;
      if (rank === 0 || points[rank]! + edge <= points[rank - 1]! + table[(row + offset[rank - 1]!) & mask]!) continue;
      const place = this.promote(rank, table, row, mask);
      let at = index;
      for (; at > 0 && watched[at - 1]! >= place; at--) watched[at] = watched[at - 1]! + 1;
      watched[at] = place;
    }
    this.gain += gain + this.meanPoints;
    this.slack += slack;
  }

  /** Moves an option up to its rank, which it returns. It takes groups from each rival that it passes, and the means follow. */
  private promote(from: number, table: Float64Array, row: number, mask: number): number {
    const { option, offset, points, chance } = this;
    const { rivals } = this.shape;
    const rising = option[from]!;
    const ownOffset = offset[from]!;
    const ownPoints = points[from]!;
    const ownCell = (row + ownOffset) & mask;
    const worth = ownPoints + table[ownCell]!;
    let ownChance = chance[from]!;
    let rank = from;
    for (; rank > 0; rank--) {
      const cell = (row + offset[rank - 1]!) & mask;
      if (worth <= points[rank - 1]! + table[cell]!) break;
      const passed = option[rank - 1]!;
      option[rank] = passed;
      offset[rank] = offset[rank - 1]!;
      points[rank] = points[rank - 1]!;
      chance[rank] = chance[rank - 1]!;
      if (!rivals.has(rising, passed)) continue;
      const taken = this.takeGroups(rising, rank);
      ownChance += taken;
      this.meanPoints += taken * (ownPoints - points[rank]!);
      this.gain += taken * (table[ownCell]! - table[cell]!);
      this.slack += taken * (table[ownCell + 1]! - table[cell + 1]!);
    }
    option[rank] = rising;
    offset[rank] = ownOffset;
    points[rank] = ownPoints;
    chance[rank] = ownChance;
    return rank;
  }

  /** Gives `rising` those groups of the option at `rank` that offer both, and returns their chance. */
  private takeGroups(rising: number, rank: number): number {
    const { firstGroup, nextGroup, groupChances } = this;
    const { offered } = this.shape;
    const passed = this.option[rank]!;
    let taken = 0;
    let left = 0;
    let group = firstGroup[passed]!;
    firstGroup[passed] = NONE;
    while (group !== NONE) {
      const next = nextGroup[group]!;
      const moves = offered.has(rising, group);
      const owner = moves ? rising : passed;
      if (moves) taken += groupChances[group]!;
      else left += groupChances[group]!;
      nextGroup[group] = firstGroup[owner]!;
      firstGroup[owner] = group;
      group = next;
    }
    this.chance[rank] = left;
    return taken;
  }
}
