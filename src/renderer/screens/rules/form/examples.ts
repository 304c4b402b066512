import type { Face, Pip } from '../../../../shared/model/dice';
import type { Profile } from '../../../../shared/model/profile';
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

/** A share of the target, in round figures. */
function partOf({ end }: Profile, share: number): number {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(end.target)) - 2);
  return Math.max(1, Math.floor((end.target * share) / unit + 1e-9) * unit);
}

/** What a rule starts with when it is switched on, or an entry when it is added. */
export const USUAL_WHEN_ON: Record<string, (profile: Profile) => unknown> = {
  faces: () => ['D', 'E', 'E', 'R', 'G', '$'],
  'turn.farklePenalty': () => ({ after: 3, points: 500, floor: 0 }),
  'turn.piggyback': () => ({ after: 'bank', stake: 'all', onBoardOnly: false }),
  'turn.mostDiceLeft': () => 2,
  'turn.minimumWaivedAt': ({ dice }) => dice,
  'totals.barrel': (profile) => ({ at: partOf(profile, 0.88), tries: 3, points: partOf(profile, 0.1) }),
  'totals.pits': (profile) => [partOf(profile, 0.2), partOf(profile, 0.3) - 1],
  'totals.resets': (profile) => partOf(profile, 0.555),
  'end.rounds': () => 10,
};

/** Dice to draw beside a rule. Some rules have none. */
export function exampleOf(path: FieldPath): Face[] {
  const [, group, face] = path;
  if (group === 'singles' || group === 'triples')
    return Array<Face>(group === 'singles' ? 1 : 3).fill(Number(face) as Pip);
  if (group === 'moreOfAKind' && Number(face)) return Array<Face>(Number(face)).fill(4);
  if (group === 'ofAKind' && face) return Array<Face>(Number(face)).fill(Number(path[3]) as Pip);
  if (fieldName(path) === 'devilsHead.enabled') return ['D'];
  return OPTIONAL_COMBINATIONS.find((combination) => fieldName(combination.path) === fieldName(path))?.faces ?? [];
}
