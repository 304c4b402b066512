import { MAX_DICE } from '../../../shared/model/profile';

/** Some dice of a set, as one number: bit `n` is the die at place `n`. */
export type Hand = number;

// One more than a set has, for a badge's extra die.
const EVERY_PLACE = [...Array(MAX_DICE + 1).keys()];
const PLACES = Array<readonly number[] | undefined>(2 ** EVERY_PLACE.length).fill(undefined);

export function fullHand(dice: number): Hand {
  return (1 << dice) - 1;
}

/** The places of its dice, in rising order. */
export function placesOf(hand: Hand): readonly number[] {
  return (PLACES[hand] ??= EVERY_PLACE.filter((place) => hand & (1 << place)));
}

export function handOf(places: readonly number[]): Hand {
  let hand = 0;
  for (const place of places) hand |= 1 << place;
  return hand;
}
