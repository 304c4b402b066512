import type { Face } from '../../../shared/model/dice';
import { counted, faceName, listed } from '../../../shared/text/words';
import { canShow, dieAt, type DiceSet } from './dice';
import { handOf, placesOf, type Hand } from './hand';

/**
 * The ways to put typed faces on dice that can show them: a place in the set for each face. The order typed comes
 * first, and ways that differ only by dice of one kind count once.
 */
export function* placings(set: DiceSet, hand: Hand, faces: readonly Face[]): Generator<number[]> {
  const [face, ...rest] = faces;
  if (face === undefined) return yield [];
  const tried = new Set<number>();
  for (const place of placesOf(hand)) {
    const die = dieAt(set, place);
    if (tried.has(die.kind) || !canShow(die, face)) continue;
    tried.add(die.kind);
    for (const others of placings(set, hand & ~(1 << place), rest)) yield [place, ...others];
  }
}

export function isPlacing(set: DiceSet, hand: Hand, faces: readonly Face[], places: readonly number[]): boolean {
  if (places.length !== faces.length || placesOf(handOf(places) & hand).length !== faces.length) return false;
  return faces.every((face, index) => canShow(dieAt(set, places[index]!), face));
}

export function whyNotPlaced(hand: Hand, faces: readonly Face[]): string {
  const dice = placesOf(hand).length;
  if (faces.length > dice) return `This throw has ${counted(dice, 'die', 'dice')}, not ${faces.length}.`;
  return `The dice in hand cannot show ${listed(faces.map(faceName))}.`;
}
