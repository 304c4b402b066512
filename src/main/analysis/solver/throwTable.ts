import type { DiceSet } from '../../game/dice/dice';
import { placesOf, type Hand } from '../../game/dice/hand';
import type { Scoring } from '../../game/scoring/scoring';
import { faceIndex, type Tally } from '../../game/scoring/tally';
import { shareFloats, shareInts } from './sharedArrays';

/**
 * All that can happen in one throw, for each distinct hand of a set. Hand 0 is the empty hand
 * (hot dice), and the last is the full set. Throws that offer the same options make one group.
 */
export interface ThrowTable {
  /** For each `Hand`, its number here. Hands that differ only by dice of one kind share one. */
  indexOf: Int32Array;
  /** By hand. They never fall. */
  sizes: Int32Array;
  farkle: Float64Array;
  /** By hand, with one more to end the last hand's groups. */
  firstGroup: Int32Array;
  /** By group. */
  chance: Float64Array;
  firstOption: Int32Array;
  /** By option, in units. Within a group, those that leave the most dice come first, and of those the best-scoring. */
  points: Int32Array;
  left: Int32Array;
}

/** The legal keeps of a throw, and three set bits for each face that is in any of them. */
interface Offer {
  points: Map<Tally, number>;
  faces: number;
}

/** Throws of one hand that differ only in dice that cannot be kept. */
interface Outcome {
  offer: Offer;
  chance: number;
}

// An option is sorted as one number, which must stay below 2 ** 31.
const POINTS_BITS = 24;
const MOST_POINTS = 2 ** POINTS_BITS - 1;

/** Without `everyKeep`, of the keeps that leave the same dice only the best-scoring is listed. */
export function buildThrowTable(scoring: Scoring, set: DiceSet, unit: number, everyKeep: boolean): ThrowTable {
  const { hands, indexOf } = distinctHands(set);
  const offers = new Map<Tally, Offer>();
  const [farkle, chance, points, left]: [number[], number[], number[], number[]] = [[], [], [], []];
  const [firstGroup, firstOption] = [[0], [0]];
  for (const hand of hands) {
    const groups = new Map<string, number>();
    const places = placesOf(hand).toSorted((a, b) => set.dice[a]!.kind - set.dice[b]!.kind);
    const outcomes = outcomesOf(scoring, set, places, offers);
    farkle.push(outcomes.get(0)?.chance ?? 0);
    outcomes.delete(0);
    outcomes.forEach((outcome, shown) => {
      const options = optionsOf(places, shown, outcome.offer, hand, indexOf);
      if (!everyKeep) dropLesser(options);
      const key = options.join();
      const group = groups.get(key);
      if (group !== undefined) return void (chance[group]! += outcome.chance);
      groups.set(key, chance.push(outcome.chance) - 1);
      for (const option of options) {
        left.push(option >> POINTS_BITS);
        points.push((option & MOST_POINTS) / unit);
      }
      firstOption.push(left.length);
    });
    firstGroup.push(chance.length);
  }
  return {
    indexOf: shareInts(indexOf),
    sizes: shareInts(hands.map((hand) => placesOf(hand).length)),
    farkle: shareFloats(farkle),
    firstGroup: shareInts(firstGroup),
    chance: shareFloats(chance),
    firstOption: shareInts(firstOption),
    points: shareInts(points),
    left: shareInts(left),
  };
}

function distinctHands(set: DiceSet): { hands: Hand[]; indexOf: number[] } {
  const kinds = Array.from({ length: set.full + 1 }, (_, hand) =>
    placesOf(hand)
      .map((place) => set.dice[place]!.kind)
      .sort()
      .join(''),
  );
  const distinct = [...new Set(kinds)].sort((a, b) => a.length - b.length);
  return { hands: distinct.map((kind) => kinds.indexOf(kind)), indexOf: kinds.map((kind) => distinct.indexOf(kind)) };
}

/** Keyed by what each die shows, in three bits: its face's index plus 1, or 0 where no keep can use it. */
function outcomesOf(scoring: Scoring, set: DiceSet, places: number[], offers: Map<Tally, Offer>): Map<number, Outcome> {
  const outcomes = new Map<number, Outcome>();
  const dice = places.map((place) => set.dice[place]!);
  const faces = places.map(() => 0);

  function record(tally: Tally, chance: number): void {
    let offer = offers.get(tally);
    if (!offer) offers.set(tally, (offer = offerOf(scoring, tally)));
    let shown = 0;
    for (let die = 0; die < faces.length; die++) {
      if ((offer.faces >> (3 * faces[die]!)) & 7) shown |= (faces[die]! + 1) << (3 * die);
    }
    const outcome = outcomes.get(shown);
    if (outcome) outcome.chance += chance;
    else outcomes.set(shown, { offer, chance });
  }

  // Dice of one kind take their sides in rising order; `ofKind / ofSide` counts the orders left out.
  function choose(index: number, tally: Tally, chance: number, lastSide: number, ofKind: number, ofSide: number): void {
    if (index === dice.length) return record(tally, chance);
    const { sides, kind } = dice[index]!;
    const follows = index > 0 && dice[index - 1]!.kind === kind;
    const kindCount = follows ? ofKind + 1 : 1;
    for (let side = follows ? lastSide : 0; side < sides.length; side++) {
      const sideCount = follows && side === lastSide ? ofSide + 1 : 1;
      const face = (faces[index] = faceIndex(sides[side]!.face));
      const joint = (chance * sides[side]!.chance * kindCount) / sideCount;
      choose(index + 1, tally + (1 << (3 * face)), joint, side, kindCount, sideCount);
    }
  }

  choose(0, 0, 1, 0, 0, 0);
  return outcomes;
}

function offerOf(scoring: Scoring, thrown: Tally): Offer {
  const offer: Offer = { points: new Map(), faces: 0 };
  for (const { tally, points } of scoring.keepsOf(thrown)) {
    offer.points.set(tally, points);
    offer.faces |= tally;
  }
  return offer;
}

const tallies = new Int32Array(64);
const lefts = new Int32Array(64);

/** Tries every part of the usable dice. Each distinct option is its hand left, above its points. */
function optionsOf(places: number[], shown: number, offer: Offer, hand: Hand, indexOf: number[]): number[] {
  const options: number[] = [];
  let parts = 1;
  lefts[0] = hand;
  for (let die = 0; die < places.length; die++) {
    const face = (shown >> (3 * die)) & 7;
    if (face === 0) continue;
    for (let part = 0; part < parts; part++) {
      const tally = (tallies[parts + part] = tallies[part]! + (1 << (3 * (face - 1))));
      const left = (lefts[parts + part] = lefts[part]! & ~(1 << places[die]!));
      const points = offer.points.get(tally);
      if (points !== undefined) insertFalling(options, (indexOf[left]! << POINTS_BITS) | points);
    }
    parts *= 2;
  }
  return options;
}

function dropLesser(options: number[]): void {
  let length = 1;
  for (let at = 1; at < options.length; at++) {
    if (options[at]! >> POINTS_BITS !== options[length - 1]! >> POINTS_BITS) options[length++] = options[at]!;
  }
  options.length = length;
}

function insertFalling(values: number[], value: number): void {
  let at = values.length;
  while (at > 0 && values[at - 1]! < value) at--;
  if (at > 0 && values[at - 1] === value) return;
  for (let from = values.length; from > at; from--) values[from] = values[from - 1]!;
  values[at] = value;
}

/** The most that any option of a group scores. */
export function bestPoints({ firstOption, points }: ThrowTable, group: number): number {
  let best = 0;
  for (let option = firstOption[group]!; option < firstOption[group + 1]!; option++) {
    best = Math.max(best, points[option]!);
  }
  return best;
}
