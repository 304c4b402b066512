import type { Face } from '../../../shared/model/dice';
import type { Profile } from '../../../shared/model/profile';
import { patternsOf, type Pattern } from '../scoring/combinations';
import { waysToMake } from '../scoring/scoring';
import { tallyOf, type Tally } from '../scoring/tally';

const straights = new WeakMap<Profile, Pattern[]>();

/** The scoring straights that take every die of the set. */
function fullStraights(profile: Profile): Pattern[] {
  const known =
    straights.get(profile) ??
    patternsOf(profile).filter(({ rule, pips }) => rule === 'straights' && pips.length === profile.dice);
  straights.set(profile, known);
  return known;
}

export function isFullStraight(profile: Profile, thrown: Tally): boolean {
  return fullStraights(profile).some((straight) => waysToMake(straight, profile.devilsHead).includes(thrown));
}

/** Which dice of a throw of the full set may be thrown again for a straight, by their order in the throw. */
export function diceWithSecondChance(profile: Profile, faces: readonly Face[]): number[] {
  if (new Set(faces).size < faces.length - 1 || faces.includes('D') || isFullStraight(profile, tallyOf(faces)))
    return [];
  return [...faces.keys()].filter((die) => {
    const others = faces.toSpliced(die, 1);
    return fullStraights(profile).some(({ pips }) => pips.filter((pip) => !others.includes(pip)).length === 1);
  });
}
