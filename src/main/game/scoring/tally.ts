import { FACES, type Face } from '../../../shared/model/dice';

/** Some faces, whatever their order, as one number: four bits count each face. Tallies add and subtract. */
export type Tally = number;

export function faceIndex(face: Face): number {
  return face === 'D' ? 6 : face - 1;
}

export function tallyOfFace(face: Face): Tally {
  return 1 << (4 * faceIndex(face));
}

export function tallyOf(faces: readonly Face[]): Tally {
  let tally = 0;
  for (const face of faces) tally += tallyOfFace(face);
  return tally;
}

export function countOf(tally: Tally, face: Face): number {
  return (tally >> (4 * faceIndex(face))) & 15;
}

export function sizeOf(tally: Tally): number {
  let size = 0;
  for (; tally > 0; tally >>= 4) size += tally & 15;
  return size;
}

/** In rising order, with Heads last. */
export function facesOf(tally: Tally): Face[] {
  const faces: Face[] = [];
  for (const face of FACES) for (let left = countOf(tally, face); left > 0; left--) faces.push(face);
  return faces;
}

/** The dice of a tally that show a face which `faces` has too. */
export function withFacesOf(faces: Tally, tally: Tally): Tally {
  const present = (faces | (faces >> 1) | (faces >> 2) | (faces >> 3)) & 0x111_1111;
  return tally & (present * 15);
}

/** Every distinct part of the tally, itself included and the empty part left out. */
export function partsOf(tally: Tally): Tally[] {
  const parts = [0];
  for (let die = 1, rest = tally; rest > 0; die *= 16, rest >>= 4) {
    const added = parts.length * (rest & 15);
    for (let index = 0; index < added; index++) parts.push(parts[index]! + die);
  }
  return parts.slice(1);
}

/** Every distinct throw of `count` dice that show the given faces. */
export function talliesOf(count: number, faces: readonly Face[]): Tally[] {
  const [first, ...rest] = faces;
  if (count === 0) return [0];
  if (first === undefined) return [];
  return [...talliesOf(count - 1, faces).map((tally) => tally + tallyOfFace(first)), ...talliesOf(count, rest)];
}
