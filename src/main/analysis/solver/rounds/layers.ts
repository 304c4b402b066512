import type { SeatStanding, Standing } from '../../../game/match/standing';
import { seatKey, type Game } from '../game';

/**
 * The chances of two players with no target, in a layer for each turn of the match. What counts is the gap between the
 * scores, and the lower of them while it may still meet the floor. Scores are in steps.
 */
export interface Layers {
  /** By seat: all that it can be besides a score, which is its kind. */
  kinds: SeatStanding[][];
  lowest: number;
  /** The last is for the end of the match. */
  layers: Layer[];
}

/** A line has the chance of the seat to play at each lead. Its two ends stand for all that lie beyond them. */
export interface Layer {
  /** By the kind of the seat to play and then the other's: the first of its lines, with one more. */
  firstLine: Int32Array;
  /** By line, which is by the lower score. The last of a pair of kinds stands for every higher one too. */
  firstChance: Int32Array;
  leastLead: Int32Array;
  chances: Float64Array;
}

export function kindKey(seat: SeatStanding): string {
  return seatKey({ ...seat, score: 0 });
}

/** `own` and `other` are the scores above the lowest. */
export function chanceIn(layer: Layer, pair: number, own: number, other: number): number {
  const line = Math.min(layer.firstLine[pair]! + Math.min(own, other), layer.firstLine[pair + 1]! - 1);
  const first = layer.firstChance[line]!;
  const at = first + Math.max(0, own - other - layer.leastLead[line]!);
  return layer.chances[Math.min(at, layer.firstChance[line + 1]! - 1)]!;
}

/** Each seat's chance, or null if the layers have no such standing. */
export function chancesInLayers(
  { step }: Game,
  { kinds, lowest, layers }: Layers,
  standing: Standing,
): number[] | null {
  const { stage, seats, round, turn } = standing;
  const layer = layers[(round - 1) * 2 + turn.seat];
  if (stage !== 'open' || !layer) return null;
  const order = [turn.seat, 1 - turn.seat];
  const [ownKind = -1, otherKind = -1] = order.map((seat) => kinds[seat]!.map(kindKey).indexOf(kindKey(seats[seat]!)));
  const [own = -1, other = -1] = order.map((seat) => seats[seat]!.score / step - lowest);
  if (![ownKind, otherKind, own, other].every((number) => Number.isInteger(number) && number >= 0)) return null;
  const chance = chanceIn(layer, ownKind * kinds[1 - turn.seat]!.length + otherKind, own, other);
  return turn.seat === 0 ? [chance, 1 - chance] : [1 - chance, chance];
}
