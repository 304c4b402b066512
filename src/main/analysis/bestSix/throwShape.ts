import { FACES, PIPS, type Face } from '../../../shared/model/dice';
import { selectionsOf } from '../../game/match/choices';
import { fullHand, type Hand } from '../../game/dice/hand';
import { countOf, faceIndex, tallyOf } from '../../game/scoring/tally';
import type { Keep } from '../../game/scoring/scoring';
import { keepTables } from '../../game/turn/keepTables';
import { firstPhase, offerOf, type TurnRules } from '../../game/turn/rules';
import { BestOffers } from './BestOffers';

/** A keep made with particular dice of a hand. Bit `n` of `kept` is the hand's die `n`. */
export interface ShapeOption {
  kept: Hand;
  points: number;
}

/**
 * What every throw of some dice offers. Weights play no part in it, so all hands of one size and one number of
 * Heads share it. Throws that offer the same options form a group.
 */
export interface ThrowShape {
  /** For each die, how many of `FACES` it may show. The dice with a Head come last. */
  sides: readonly number[];
  /** The best-scoring first. */
  options: readonly ShapeOption[];
  /** For each throw, its group. The first die's face changes slowest. A Farkle is the group after the last. */
  groupOfThrow: Int32Array;
  /** For each group, its best-scoring option. */
  topOption: Int32Array;
  /** The options of each group. */
  offers: BestOffers;
  /** Row `option`, column `group`: whether the group offers the option. */
  offered: BitTable;
  /** Whether two options are ever on offer together. */
  rivals: BitTable;
}

class BitTable {
  private readonly words: Int32Array;
  private readonly width: number;

  constructor(rows: number, columns: number) {
    this.width = Math.ceil(columns / 32);
    this.words = new Int32Array(rows * this.width);
  }

  set(row: number, column: number): void {
    this.words[row * this.width + (column >> 5)]! |= 1 << (column & 31);
  }

  has(row: number, column: number): boolean {
    return (this.words[row * this.width + (column >> 5)]! & (1 << (column & 31))) !== 0;
  }
}

const HANDS = 64;
/** Scratch space for the throws of five dice. */
const PARTIAL_THROWS = new Float64Array(FACES.length ** 5);

export function buildThrowShape(rules: TurnRules, size: number, heads: number): ThrowShape {
  const sides = Array.from({ length: size }, (_, die) => (die < size - heads ? PIPS.length : FACES.length));
  const phase = firstPhase(rules, size);
  const groupByOffer = new Map<string, number>();
  const groups: number[][] = [];
  function groupOf(faces: readonly Face[], keeps: readonly Keep[]): number {
    const selections = selectionsOf(fullHand(size), faces, keeps);
    if (selections.length === 0) return -1;
    const codes = selections.map(({ keep, kept }) => keep.points * HANDS + kept).sort((a, b) => b - a);
    const offer = codes.join();
    if (!groupByOffer.has(offer)) groupByOffer.set(offer, groups.push(codes) - 1);
    return groupByOffer.get(offer)!;
  }

  // Throws that differ only in the dice that no keep takes are in one group.
  const groupByUsable = new Map<number, number>();
  const tableOf = keepTables();
  const throws: number[] = [];
  forEachThrow(sides, [], (faces) => {
    const { keeps } = offerOf(rules, phase, tallyOf(faces));
    const { usable } = tableOf(keeps);
    let shown = 0;
    for (const face of faces) shown = shown * 8 + (countOf(usable, face) > 0 ? faceIndex(face) + 1 : 0);
    if (!groupByUsable.has(shown)) groupByUsable.set(shown, groupOf(faces, keeps));
    throws.push(groupByUsable.get(shown)!);
  });

  const codes = [...new Set(groups.flat())].sort((a, b) => b - a);
  const optionByCode = new Map(codes.map((code, option) => [code, option]));
  const offers = groups.map((group) => group.map((code) => optionByCode.get(code)!));
  const offered = new BitTable(codes.length, groups.length);
  const rivals = new BitTable(codes.length, codes.length);
  offers.forEach((offer, group) => {
    for (const option of offer) {
      offered.set(option, group);
      for (const other of offer) rivals.set(option, other);
    }
  });
  return {
    sides,
    options: codes.map((code) => ({ kept: code % HANDS, points: Math.floor(code / HANDS) })),
    groupOfThrow: Int32Array.from(throws, (group) => (group < 0 ? groups.length : group)),
    topOption: Int32Array.from(offers, (offer) => offer[0]!),
    offers: new BestOffers(offers, codes.length),
    offered,
    rivals,
  };
}

function forEachThrow(sides: readonly number[], faces: Face[], visit: (faces: readonly Face[]) => void): void {
  const count = sides[faces.length];
  if (count === undefined) return visit(faces);
  for (let side = 0; side < count; side++) {
    faces.push(FACES[side]!);
    forEachThrow(sides, faces, visit);
    faces.pop();
  }
}

/** The chance of each group, and last of a Farkle. Each die is its chances of `FACES`. */
export function groupChances(
  { sides, groupOfThrow, topOption }: ThrowShape,
  dice: readonly Float64Array[],
): Float64Array {
  const chances = new Float64Array(topOption.length + 1);
  // The chances of the throws of all dice but the last, grown in place a die at a time.
  const partial = PARTIAL_THROWS.fill(1, 0, 1);
  let throws = 1;
  for (let die = 0; die < dice.length - 1; throws *= sides[die++]!) {
    const [faces, count] = [dice[die]!, sides[die]!];
    for (let earlier = throws - 1; earlier >= 0; earlier--) {
      const chance = partial[earlier]!;
      for (let face = 0; face < count; face++) partial[earlier * count + face] = chance * faces[face]!;
    }
  }
  const [faces, count] = [dice.at(-1)!, sides.at(-1)!];
  for (let face = 0; face < count; face++) {
    const chance = faces[face]!;
    if (chance === 0) continue;
    for (let earlier = 0, index = face; earlier < throws; earlier++, index += count) {
      chances[groupOfThrow[index]!]! += chance * partial[earlier]!;
    }
  }
  return chances;
}
