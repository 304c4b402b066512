import type { Badge } from '../../../shared/model/badge';
import { faceLabel, PIPS, type Pip } from '../../../shared/model/dice';
import type { Profile } from '../../../shared/model/profile';
import { capitalised, numberWord } from '../../../shared/text/words';

/** A combination as ordinary dice make it. */
export interface Pattern {
  /** Its key under `scoring`. */
  rule: keyof Profile['scoring'];
  name: string;
  pips: readonly Pip[];
  points: number;
}

type Scoring = Profile['scoring'];

const STRAIGHTS = { '1-5': [1, 2, 3, 4, 5], '2-6': [2, 3, 4, 5, 6], '1-6': [1, 2, 3, 4, 5, 6] } as const;

/** Combinations of several faces, by how many dice each face has. */
const SHAPES = [
  { rule: 'threePairs', name: 'Three pairs', counts: [2, 2, 2] },
  { rule: 'fourAndPair', name: 'Four and a pair', counts: [4, 2] },
  { rule: 'twoTriples', name: 'Two triples', counts: [3, 3] },
  { rule: 'fullHouse', name: 'Full house', counts: [3, 2] },
] as const;

/** Every combination that is on and that there can be enough dice for, as the wearer of this badge has them. */
export function patternsOf(profile: Profile, badge: Badge | null = null): Pattern[] {
  const { scoring } = profile;
  const shapePoints = (worth: Scoring['fullHouse'], first: Pip): number =>
    typeof worth === 'number' ? worth : ofAKind(profile, badge, first, 3).points + worth.triplePlus;
  const own = badge?.effect === 'combination' ? [...scoring.custom, badge] : scoring.custom;
  const patterns: Pattern[] = [
    ...[1, 3, 4, 5, 6].flatMap((count) => PIPS.map((pip) => ofAKind(profile, badge, pip, count))),
    ...(['1-5', '2-6', '1-6'] as const).map((run) => ({
      rule: 'straights' as const,
      name: `Straight ${run.replace('-', '–')}`,
      pips: STRAIGHTS[run],
      points: scoring.straights[run],
    })),
    ...SHAPES.flatMap(({ rule, name, counts }) =>
      waysToFill(counts, PIPS).map((pips) => ({ rule, name, pips, points: shapePoints(scoring[rule], pips[0]!) })),
    ),
    ...own.map(({ name, dice: pips, points }) => ({ rule: 'custom' as const, name, pips, points })),
  ];
  const dice = profile.dice + (badge?.effect === 'extra-die' ? 1 : 0);
  return patterns.filter(({ pips, points }) => points > 0 && pips.length <= dice);
}

/** One die of a face, or three to six. */
export function ofAKind(profile: Profile, badge: Badge | null, pip: Pip, count: number): Pattern {
  const { scoring } = profile;
  const pips = Array<Pip>(count).fill(pip);
  const label = faceLabel(profile, pip);
  if (count === 1) return { rule: 'singles', name: `Single ${label}`, pips, points: scoring.singles[pip] ?? 0 };
  const name = `${capitalised(numberWord(count))} ${label}s`;
  const times = badge?.effect === 'multiply-set' && badge.face === pip ? badge.times : 1;
  if (count === 3) return { rule: 'triples', name, pips, points: scoring.triples[pip] * times };
  const more = count as 4 | 5 | 6;
  const points = scoring.ofAKind[more]?.[pip] ?? moreOfAKindPoints(scoring, pip, more);
  return { rule: 'moreOfAKind', name, pips, points: points * times };
}

export function moreOfAKindPoints({ moreOfAKind, triples }: Scoring, pip: Pip, count: 4 | 5 | 6): number {
  const triple = triples[pip];
  const further = count - 3;
  if (moreOfAKind === 'none') return 0;
  if (moreOfAKind === 'double') return triple * 2 ** further;
  if (moreOfAKind === 'add') return triple * (1 + further);
  if ('extraDie' in moreOfAKind) return triple > 0 ? triple + further * moreOfAKind.extraDie : 0;
  return moreOfAKind[count];
}

function waysToFill(counts: readonly number[], free: readonly Pip[]): Pip[][] {
  const [count, ...rest] = counts;
  if (count === undefined) return [[]];
  return free.flatMap((pip) => {
    // Groups of one size are interchangeable, so they take their faces in rising order.
    const others = free.filter((other) => (rest[0] === count ? other > pip : other !== pip));
    return waysToFill(rest, others).map((tail) => [...Array<Pip>(count).fill(pip), ...tail]);
  });
}
