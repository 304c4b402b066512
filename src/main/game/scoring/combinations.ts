import { PIPS, type Pip } from '../../../shared/model/dice';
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

/** Every combination that is on and that the profile has enough dice for. */
export function patternsOf({ scoring, dice }: Profile): Pattern[] {
  const patterns: Pattern[] = [
    ...[1, 3, 4, 5, 6].flatMap((count) => PIPS.map((pip) => ofAKind(scoring, pip, count))),
    ...(['1-5', '2-6', '1-6'] as const).map((run) => ({
      rule: 'straights' as const,
      name: `Straight ${run.replace('-', '–')}`,
      pips: STRAIGHTS[run],
      points: scoring.straights[run],
    })),
    ...SHAPES.flatMap(({ rule, name, counts }) =>
      waysToFill(counts, PIPS).map((pips) => ({ rule, name, pips, points: scoring[rule] })),
    ),
    ...scoring.custom.map(({ name, dice: pips, points }) => ({ rule: 'custom' as const, name, pips, points })),
  ];
  return patterns.filter(({ pips, points }) => points > 0 && pips.length <= dice);
}

function ofAKind(scoring: Scoring, pip: Pip, count: number): Pattern {
  const pips = Array<Pip>(count).fill(pip);
  if (count === 1) return { rule: 'singles', name: `Single ${pip}`, pips, points: scoring.singles[pip] ?? 0 };
  const name = `${capitalised(numberWord(count))} ${pip}s`;
  if (count === 3) return { rule: 'triples', name, pips, points: scoring.triples[pip] };
  return { rule: 'moreOfAKind', name, pips, points: moreOfAKindPoints(scoring, pip, count as 4 | 5 | 6) };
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
