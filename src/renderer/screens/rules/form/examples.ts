import type { Face, Pip } from '../../../../shared/model/dice';
import { type FieldPath, fieldName } from '../../../../shared/model/reading';

/** The combinations that a house switches on or off: dice that show each, and what it is usually worth. */
export const OPTIONAL_COMBINATIONS: { path: FieldPath; faces: Pip[]; usual: number }[] = [
  { path: ['scoring', 'straights', '1-6'], faces: [1, 2, 3, 4, 5, 6], usual: 1500 },
  { path: ['scoring', 'straights', '1-5'], faces: [1, 2, 3, 4, 5], usual: 500 },
  { path: ['scoring', 'straights', '2-6'], faces: [2, 3, 4, 5, 6], usual: 750 },
  { path: ['scoring', 'threePairs'], faces: [2, 2, 3, 3, 4, 4], usual: 1500 },
  { path: ['scoring', 'twoTriples'], faces: [2, 2, 2, 6, 6, 6], usual: 2500 },
  { path: ['scoring', 'fourAndPair'], faces: [3, 3, 3, 3, 6, 6], usual: 1500 },
  { path: ['scoring', 'fullHouse'], faces: [4, 4, 4, 2, 2], usual: 1500 },
  { path: ['scoring', 'nothing'], faces: [2, 2, 3, 4, 4, 6], usual: 500 },
];

/** Dice to draw beside a rule. Some rules have none. */
export function exampleOf(path: FieldPath): Face[] {
  const [, group, face] = path;
  if (group === 'singles' || group === 'triples')
    return Array<Face>(group === 'singles' ? 1 : 3).fill(Number(face) as Pip);
  if (fieldName(path) === 'devilsHead.enabled') return ['D'];
  return OPTIONAL_COMBINATIONS.find((combination) => fieldName(combination.path) === fieldName(path))?.faces ?? [];
}
