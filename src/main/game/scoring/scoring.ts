import type { Badge } from '../../../shared/model/badge';
import { FACES, PIPS } from '../../../shared/model/dice';
import type { Profile } from '../../../shared/model/profile';
import type { Combination } from '../../../shared/model/view';
import { patternsOf, type Pattern } from './combinations';
import { countOf, facesOf, partsOf, sizeOf, tallyOf, tallyOfFace, withFacesOf, type Tally } from './tally';
import { addedOn } from './triples';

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
  /** The table later in a turn, when dice may join these triples. */
  joining(triples: Tally): Scoring;
}

const compiled = new WeakMap<Profile, { plain?: Scoring; byBadge: WeakMap<Badge, Scoring> }>();

/** The table at the start of a turn, for the wearer of this badge. */
export function compileScoring(profile: Profile, badge: Badge | null = null): Scoring {
  let known = compiled.get(profile);
  if (!known) compiled.set(profile, (known = { byBadge: new WeakMap() }));
  if (!badge) return (known.plain ??= buildScoring(profile, null));
  if (!known.byBadge.has(badge)) known.byBadge.set(badge, buildScoring(profile, badge));
  return known.byBadge.get(badge)!;
}

function buildScoring(profile: Profile, badge: Badge | null): Scoring {
  const combinations = bestCombinations(profile, badge);

  const splitOf: Scoring['splitOf'] = remembered((kept) => {
    const parts = partsOf(kept);
    let best: Keep | null = null;
    // The largest part comes first, so that of two equal splits the one with the larger combination is named.
    for (let at = parts.length - 1; at >= 0; at--) {
      const first = combinations.get(parts[at]!);
      if (first) best = better(best, first, kept, parts[at]!, splitOf);
    }
    return best;
  });

  /** The dice of a throw whose faces are in one of its combinations. */
  const usableOf: (thrown: Tally) => Tally = remembered((thrown) => {
    if (combinations.has(thrown)) return thrown;
    let faces = 0;
    for (const face of FACES) if (countOf(thrown, face) > 0) faces |= usableOf(thrown - tallyOfFace(face));
    return withFacesOf(faces, thrown);
  });

  const joining: Scoring['joining'] = remembered((triples) => {
    const pip = PIPS.find((face) => countOf(triples, face) > 0);
    if (pip === undefined) return { splitOf, keepsOf: keepsBy(profile, splitOf, usableOf), joining };
    const had = countOf(triples, pip);
    // One face at a time, so that no triple is joined twice by one keep.
    const others = joining(triples - had * tallyOfFace(pip)).splitOf;
    const joined = remembered((kept) => {
      let best = others(kept);
      for (let more = countOf(kept, pip); more > 0; more--) {
        const first = addedOn(profile, badge, pip, had, more);
        if (first) best = better(best, first, kept, more * tallyOfFace(pip), others);
      }
      return best;
    });
    const usable = (thrown: Tally): Tally => usableOf(thrown) | withFacesOf(triples, thrown);
    return { splitOf: joined, keepsOf: keepsBy(profile, joined, usable), joining };
  });

  return joining(0);
}

/** The split of `kept` in which `part` is the combination `first`, if there is one and it beats `best`. */
function better(
  best: Keep | null,
  first: Combination,
  kept: Tally,
  part: Tally,
  split: Scoring['splitOf'],
): Keep | null {
  const rest = part === kept ? { size: 0, points: 0, combinations: [] } : split(kept - part);
  if (!rest || first.points + rest.points <= (best?.points ?? 0)) return best;
  return {
    tally: kept,
    size: first.faces.length + rest.size,
    points: first.points + rest.points,
    combinations: [first, ...rest.combinations].sort((a, b) => b.points - a.points),
  };
}

function keepsBy(
  profile: Profile,
  splitOf: Scoring['splitOf'],
  usableOf: (thrown: Tally) => Tally,
): Scoring['keepsOf'] {
  const { lastPair, nothing } = profile.scoring;
  function allowed(keeps: readonly Keep[]): Keep[] {
    const least = profile.turn.keep === 'all' ? Math.max(...keeps.map((keep) => keep.size)) : 1;
    return keeps.filter((keep) => keep.size >= least).sort((a, b) => b.points - a.points || a.size - b.size);
  }
  const splitsOf = (dice: Tally): Keep[] =>
    partsOf(dice)
      .map(splitOf)
      .filter((keep) => keep !== null);
  const keepsAmong = remembered((usable) => allowed(splitsOf(usable)));
  return remembered((thrown) => {
    const isPair = lastPair > 0 && PIPS.some((pip) => thrown === 2 * tallyOfFace(pip));
    if (isPair && lastPair > (splitOf(thrown)?.points ?? 0)) {
      return allowed([...splitsOf(thrown).filter(({ size }) => size < 2), wholeThrow('Last pair', thrown, lastPair)]);
    }
    const keeps = keepsAmong(usableOf(thrown));
    const isNothing = keeps.length === 0 && nothing > 0 && sizeOf(thrown) >= profile.dice;
    return isNothing ? [wholeThrow('Nothing', thrown, nothing)] : keeps;
  });
}

function wholeThrow(name: string, tally: Tally, points: number): Keep {
  const faces = facesOf(tally);
  return { tally, size: faces.length, points, combinations: [{ name, faces, points }] };
}

/** For each set of faces that is one combination, Heads included, the one that scores most. */
function bestCombinations(profile: Profile, badge: Badge | null): Map<Tally, Combination> {
  const best = new Map<Tally, Combination>();
  const { enabled, alone } = profile.devilsHead;
  if (enabled && alone > 0) best.set(tallyOfFace('D'), { name: "Devil's Head", faces: ['D'], points: alone });
  for (const pattern of patternsOf(profile, badge)) {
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
