import { FACES, type Face } from '../../../shared/model/dice';
import { fail, ok, type Result } from '../../../shared/model/result';
import { dieAt, type DiceSet, type DieInPlay } from './dice';
import { placesOf, type Hand } from './hand';

/** Gives a whole number from 0 up to `limit` − 1, each as likely as the others. */
export type RandomSource = (limit: number) => number;

/** Gives a face for each die in hand. The engine never calls one: a throw reaches it as an event. */
export type Thrower = (set: DiceSet, hand: Hand) => Face[];

export function randomThrower(random: RandomSource): Thrower {
  return (set, hand) => {
    const faces: Face[] = [];
    for (const place of placesOf(hand)) {
      const die = dieAt(set, place);
      faces.push(faceAt(die, random(die.totalWeight)));
    }
    return faces;
  };
}

function faceAt({ sides }: DieInPlay, draw: number): Face {
  let below = 0;
  for (const { face, weight } of sides) {
    below += weight;
    if (draw < below) return face;
  }
  throw new RangeError(`The random source gave ${draw}, but was asked for less than ${below}.`);
}

/** Gives the scripted throws in order, and then those of `afterwards`. */
export function scriptedThrower(script: readonly (readonly Face[])[], afterwards: Thrower): Thrower {
  const left = [...script];
  return (set, hand) => left.shift()?.slice() ?? afterwards(set, hand);
}

/** Reads a throw as people type it: `1 1 D 3`, `1,1,d,3` or `11D3`. */
export function parseThrow(text: string): Result<Face[]> {
  const faces: Face[] = [];
  for (const character of text.normalize('NFKC').replace(/[\s,;]/g, '')) {
    const face = FACES.find((known) => String(known) === character.toUpperCase());
    if (!face) return fail('bad-throw', `"${character}" is not a face. Use 1 to 6, and D for the Devil's Head.`);
    faces.push(face);
  }
  return faces.length > 0 ? ok(faces) : fail('bad-throw', 'The throw has no dice. Type it like this: 1 1 5 3 4 6.');
}
