import { LRUCache } from 'lru-cache';
import { FACES, type Die } from '../../../shared/model/dice';
import { compileDice } from '../../game/dice/dice';
import { fullHand, placesOf, type Hand } from '../../game/dice/hand';
import { faceIndex } from '../../game/scoring/tally';
import type { TurnRules } from '../../game/turn/rules';
import { OptionOrder } from './optionOrder';
import { buildThrowShape, groupChances, type ThrowShape } from './throwShape';

/** A row of the table of stakes has two numbers for each of the 64 hands. */
export const ROW = 128;
/** A keep reaches at most this many rows up the table, which bounds its memory. */
export const LONGEST_REACH = 2 ** 15 - 1;
const HANDS_KEPT = 4000;

/** A hand of the set that is being rated. */
export interface LiveHand {
  /** Where its numbers are in a row. */
  slot: number;
  shape: ThrowShape;
  /** Of each group of the shape. */
  chances: Float64Array;
  farkle: number;
  /** For `meanBelowAtOnce` to keep what it found with this mean to beat. */
  bounds: { toBeat: number; edges: number[] };
  /** By the dice kept, counting the hand's own: the slot of the hand that is left. */
  slotOf: readonly number[];
  /** By option: how far up the table its points lead. */
  offsetOfPoints: Int32Array;
  /** It has to be reset before it is used. */
  order: OptionOrder;
}

type SharedHand = Pick<LiveHand, 'chances' | 'bounds'>;

interface SharedShape {
  shape: ThrowShape;
  offsetOfPoints: Int32Array;
  /** One for each place where a hand of this shape has been, to use again. */
  orders: Map<Hand, OptionOrder>;
}

/** All that the sets of one collection share: the shapes of throws, and the chances of their smaller hands. */
export class HandLibrary {
  /** For each kind of die met so far, its chances of `FACES`. */
  private readonly faces: Float64Array[] = [];
  private readonly kinds = new Map<string, number>();
  private readonly shapes = new Map<number, SharedShape>();
  private readonly hands = new LRUCache<string, SharedHand>({ max: HANDS_KEPT });

  constructor(
    private readonly rules: TurnRules,
    private readonly step: number,
  ) {}

  /** The distinct hands of a set, each after those that it can leave. They are good until the next call. */
  handsOf(set: readonly Die[]): LiveHand[] {
    // An order that depends on the dice alone, so that a set's rating does not depend on those rated before it.
    const kinds = set
      .map((die) => this.kindOf(die))
      .sort((a, b) => Number(this.hasHead(a)) - Number(this.hasHead(b)) || compare(this.faces[a]!, this.faces[b]!));
    const slotByKinds = new Map<string, number>();
    const slots = [0];
    const hands: LiveHand[] = [];
    for (let hand = 1; hand <= fullHand(kinds.length); hand++) {
      const dice = placesOf(hand).map((place) => kinds[place]!);
      const key = dice.join();
      if (!slotByKinds.has(key)) {
        slotByKinds.set(key, 2 * slotByKinds.size + 2);
        const { shape, offsetOfPoints, orders } = this.shapeOf(dice);
        const { chances, bounds } = this.sharedHand(shape, dice, dice.length < kinds.length ? key : null);
        const order = orders.get(hand) ?? new OptionOrder(shape);
        orders.set(hand, order);
        const [slot, slotOf] = [slotByKinds.get(key)!, slotsLeft(hand, slots)];
        hands.push({ slot, shape, chances, bounds, farkle: chances.at(-1)!, slotOf, offsetOfPoints, order });
      }
      slots.push(slotByKinds.get(key)!);
    }
    return hands;
  }

  private kindOf(die: Die): number {
    const key = `${die.weights.join()}/${die.head}`;
    if (!this.kinds.has(key)) {
      const faces = new Float64Array(FACES.length);
      for (const { face, chance } of compileDice(this.rules.profile, [die]).dice[0]!.sides)
        faces[faceIndex(face)] = chance;
      const twin = this.faces.findIndex((other) => compare(other, faces) === 0);
      this.kinds.set(key, twin >= 0 ? twin : this.faces.push(faces) - 1);
    }
    return this.kinds.get(key)!;
  }

  private hasHead(kind: number): boolean {
    return this.faces[kind]![faceIndex('D')]! > 0;
  }

  private shapeOf(dice: readonly number[]): SharedShape {
    const heads = dice.filter((kind) => this.hasHead(kind)).length;
    const key = dice.length * 8 + heads;
    if (!this.shapes.has(key)) {
      const shape = buildThrowShape(this.rules, dice.length, heads);
      const offsetOfPoints = Int32Array.from(
        shape.options,
        ({ points }) => ROW * Math.min(points / this.step, LONGEST_REACH),
      );
      this.shapes.set(key, { shape, offsetOfPoints, orders: new Map() });
    }
    return this.shapes.get(key)!;
  }

  /** A full set has no `key`: it is met only once. */
  private sharedHand(shape: ThrowShape, dice: readonly number[], key: string | null): SharedHand {
    const known = key === null ? undefined : this.hands.get(key);
    if (known) return known;
    const faces = dice.map((kind) => this.faces[kind]!);
    const hand = { chances: groupChances(shape, faces), bounds: { toBeat: NaN, edges: [0, 0] } };
    if (key !== null) this.hands.set(key, hand);
    return hand;
  }
}

function slotsLeft(hand: Hand, slots: readonly number[]): number[] {
  const left = [0];
  // Counting down through the parts of the hand counts up through the dice kept.
  for (let rest = hand; rest > 0;) left.push(slots[(rest = (rest - 1) & hand)]!);
  return left;
}

function compare(a: Float64Array, b: Float64Array): number {
  const face = a.findIndex((chance, index) => chance !== b[index]);
  return face < 0 ? 0 : a[face]! - b[face]!;
}
