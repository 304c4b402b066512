import type { Profile } from '../../../shared/model/profile';
import type { Combination } from '../../../shared/model/view';
import { patternsOf, type Pattern } from './combinations';
import { facesOf, partsOf, tallyOf, tallyOfFace, type Tally } from './tally';

/** Some faces that split wholly into combinations, at their best split. */
export interface Keep {
  tally: Tally;
  size: number;
  points: number;
  combinations: readonly Combination[];
}

/** The one table of keeps, which the game, the opponents, the odds and the solver all read. */
export interface Scoring {
  /** The legal keeps of a throw, distinct by faces: the most points first, then the fewest dice. None is a Farkle. */
  keepsOf(thrown: Tally): readonly Keep[];
  /** The best split of exactly these faces, or null if some die would not score. */
  splitOf(kept: Tally): Keep | null;
}

const compiled = new WeakMap<Profile, Scoring>();

export function compileScoring(profile: Profile): Scoring {
  const scoring = compiled.get(profile) ?? buildScoring(profile);
  compiled.set(profile, scoring);
  return scoring;
}

function buildScoring(profile: Profile): Scoring {
  const combinations = bestCombinations(profile);

  const splitOf: Scoring['splitOf'] = remembered((kept) => {
    let best: Keep | null = null;
    // The largest part comes first, so that of two equal splits the one with the larger combination is named.
    for (const part of partsOf(kept).reverse()) {
      const first = combinations.get(part);
      const rest = first && (part === kept ? { size: 0, points: 0, combinations: [] } : splitOf(kept - part));
      if (!first || !rest || first.points + rest.points <= (best?.points ?? 0)) continue;
      best = {
        tally: kept,
        size: first.faces.length + rest.size,
        points: first.points + rest.points,
        combinations: [first, ...rest.combinations].sort((a, b) => b.points - a.points),
      };
    }
    return best;
  });

  const keepsOf: Scoring['keepsOf'] = remembered((thrown) => {
    const keeps = partsOf(thrown).flatMap((part) => splitOf(part) ?? []);
    if (keeps.length === 0) return keepsOfNothing(profile, thrown);
    const least = profile.turn.keep === 'all' ? Math.max(...keeps.map((keep) => keep.size)) : 1;
    return keeps.filter((keep) => keep.size >= least).sort((a, b) => b.points - a.points || a.size - b.size);
  });

  return { keepsOf, splitOf };
}

function keepsOfNothing({ scoring: { nothing: points }, dice }: Profile, tally: Tally): Keep[] {
  const faces = facesOf(tally);
  if (points === 0 || faces.length < dice) return [];
  return [{ tally, size: dice, points, combinations: [{ name: 'Nothing', faces, points }] }];
}

/** For each set of faces that is one combination, Heads included, the one that scores most. */
function bestCombinations(profile: Profile): Map<Tally, Combination> {
  const best = new Map<Tally, Combination>();
  for (const pattern of patternsOf(profile)) {
    for (const tally of waysToMake(pattern, profile.devilsHead)) {
      if (pattern.points <= (best.get(tally)?.points ?? 0)) continue;
      best.set(tally, { name: pattern.name, faces: facesOf(tally), points: pattern.points });
    }
  }
  return best;
}

export function waysToMake({ rule, pips }: Pattern, head: Profile['devilsHead']): Tally[] {
  const whole = tallyOf(pips);
  const joins = head.joins === 'any' || rule === 'triples' || rule === 'moreOfAKind';
  if (!head.enabled || !joins || pips.length < 3) return [whole];
  return [0, ...partsOf(whole)].flatMap((real) => {
    const realDice = facesOf(real).length;
    return realDice >= head.minRealDice ? [real + (pips.length - realDice) * tallyOfFace('D')] : [];
  });
}

function remembered<Value>(work: (tally: Tally) => Value): (tally: Tally) => Value {
  const known = new Map<Tally, Value>();
  return (tally) => {
    let value = known.get(tally);
    if (value === undefined) known.set(tally, (value = work(tally)));
    return value;
  };
}
