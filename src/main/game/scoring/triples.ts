import type { Badge } from '../../../shared/model/badge';
import { faceLabel, PIPS, type Pip } from '../../../shared/model/dice';
import type { Profile } from '../../../shared/model/profile';
import type { Combination } from '../../../shared/model/view';
import { capitalised, numberWord } from '../../../shared/text/words';
import { ofAKind } from './combinations';
import { countOf, tallyOfFace, type Tally } from './tally';

const MOST_OF_A_KIND = 6;

/** The faces of which a keep holds a triple: three dice, or two and a Head. */
export function triplesIn(kept: Tally): Pip[] {
  const least = countOf(kept, 'D') > 0 ? 2 : 3;
  return PIPS.filter((pip) => countOf(kept, pip) >= least);
}

/** The triples that later dice may join after this keep, each with as much of its count as the rules ask for. */
export function triplesAfter({ scoring: { addOn } }: Profile, before: Tally, kept: Tally): Tally {
  if (addOn === 'off') return 0;
  const held = triplesIn(kept);
  let after = 0;
  for (const pip of PIPS) {
    if (countOf(before, pip) === 0 && !held.includes(pip)) continue;
    const count = addOn === 'extend' ? Math.max(3, countOf(before, pip) + countOf(kept, pip)) : 3;
    after += Math.min(count, MOST_OF_A_KIND) * tallyOfFace(pip);
  }
  return after;
}

/** What `more` dice are worth by joining `had` of their face, or null if they may not. */
export function addedOn(
  profile: Profile,
  badge: Badge | null,
  pip: Pip,
  had: number,
  more: number,
): Combination | null {
  const { addOn } = profile.scoring;
  if (addOn === 'off' || (addOn === 'extend' && had + more > MOST_OF_A_KIND)) return null;
  const worth = (count: number): number => ofAKind(profile, badge, pip, count).points;
  const points = addOn === 'extend' ? worth(had + more) - worth(had) : more * addOn.each;
  const name = `${capitalised(numberWord(more))} more ${faceLabel(profile, pip)}${more > 1 ? 's' : ''}`;
  return points > 0 ? { name, faces: Array<Pip>(more).fill(pip), points } : null;
}
