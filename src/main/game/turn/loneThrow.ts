import type { Face } from '../../../shared/model/dice';
import type { Profile } from '../../../shared/model/profile';
import { compileDice } from '../dice/dice';
import type { Keep } from '../scoring/scoring';
import { tallyOf } from '../scoring/tally';
import { firstPhase, offerOf } from './rules';
import { diceWithSecondChance } from './secondChance';

export interface LoneThrow {
  keeps: readonly Keep[];
  /** What a rule does to the throw besides scoring it. */
  note: string | null;
}

const SPECIAL = { farkle: 'a Farkle', wins: 'it wins the match', out: 'the thrower is out of the match' };

/** A throw that belongs to no match. With the full set it is taken for a turn's first. */
export function judgeLoneThrow(profile: Profile, faces: readonly Face[]): LoneThrow {
  const rules = { profile, set: compileDice(profile) };
  const full = faces.length === profile.dice;
  const { hand, memory } = firstPhase(rules, faces.length);
  const { keeps, special, final } = offerOf(rules, { hand, memory: full ? memory : {} }, tallyOf(faces));
  const chance = full && !final && profile.turn.secondChance && diceWithSecondChance(profile, faces).length > 0;
  const notes = [
    special && `${special.name}: ${SPECIAL[special.effect]}.`,
    chance && 'One die may be thrown again, for the straight.',
  ];
  return { keeps, note: notes.filter(Boolean).join(' ') || null };
}
