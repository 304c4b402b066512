import type { Face } from '../../../shared/model/dice';
import { tallyOfFace, type Tally } from '../scoring/tally';
import { dieAt, type DiceSet } from './dice';
import { placesOf, type Hand } from './hand';

/**
 * Visits each throw of a hand, with its faces in the order of the set. Throws that only swap dice of one kind count as
 * one. The array of faces is reused from one visit to the next.
 */
export function forEachThrow(
  set: DiceSet,
  hand: Hand,
  visit: (faces: readonly Face[], chance: number, tally: Tally) => void,
): void {
  const dice = placesOf(hand)
    .map((place, at) => ({ ...dieAt(set, place), at }))
    .sort((a, b) => a.kind - b.kind);
  const faces = Array<Face>(dice.length).fill(1);

  // Dice of one kind take their sides in rising order, and `ofKind / ofSide` makes up for the orders left out.
  function choose(index: number, tally: Tally, chance: number, lastSide: number, ofKind: number, ofSide: number): void {
    if (index === dice.length) return visit(faces, chance, tally);
    const { sides, kind, at } = dice[index]!;
    const follows = index > 0 && dice[index - 1]!.kind === kind;
    const kindCount = follows ? ofKind + 1 : 1;
    for (let side = follows ? lastSide : 0; side < sides.length; side++) {
      const sideCount = follows && side === lastSide ? ofSide + 1 : 1;
      const face = (faces[at] = sides[side]!.face);
      const joint = (chance * sides[side]!.chance * kindCount) / sideCount;
      choose(index + 1, tally + tallyOfFace(face), joint, side, kindCount, sideCount);
    }
  }

  choose(0, 0, 1, 0, 0, 0);
}
