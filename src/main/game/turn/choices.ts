import type { Face } from '../../../shared/model/dice';
import type { Choice } from '../../../shared/model/match';
import type { DiceSet } from '../dice/dice';
import { placesOf, type Hand } from '../dice/hand';
import type { Keep } from '../scoring/scoring';
import { minimumOfTurn } from '../match/standing';
import { seatToPlay, type MatchState } from '../match/state';
import { countOf, tallyOfFace } from '../scoring/tally';
import { mayBank, mayThrowOn } from './turn';

/** A keep, made with particular dice. */
export interface Selection {
  keep: Keep;
  kept: Hand;
}

export interface LegalChoice extends Choice {
  keep: Keep;
  /** The dice that are not set aside; none is hot dice. */
  left: Hand;
  /** The turn's points with this keep. */
  stake: number;
  /** It ends the turn under the minimum, and so loses it. */
  short: boolean;
}

/**
 * The ways to make each keep of a throw. Given the set, ways that differ only by dice of one kind count once.
 * Without it every way counts, as on the table, where the player may pick either of two 5s.
 */
export function selectionsOf(hand: Hand, faces: readonly Face[], keeps: readonly Keep[], set?: DiceSet): Selection[] {
  const places = placesOf(hand);
  const selections: Selection[] = [];

  // Leaving a die bars its later twins (same face, same kind), so that each way is met once.
  function pick(keep: Keep, index: number, wanted: number, kept: Hand, barred: Hand): void {
    if (wanted === 0) return void selections.push({ keep, kept });
    const face = faces[index];
    const place = places[index];
    if (face === undefined || place === undefined) return;
    if (countOf(wanted, face) === 0 || barred & (1 << place)) return pick(keep, index + 1, wanted, kept, barred);
    pick(keep, index + 1, wanted - tallyOfFace(face), kept | (1 << place), barred);
    if (set?.alike) return;
    let twins = 0;
    for (let later = index + 1; set && later < places.length; later++) {
      const other = places[later] ?? 0;
      if (faces[later] === face && set.dice[other]?.kind === set.dice[place]?.kind) twins |= 1 << other;
    }
    pick(keep, index + 1, wanted, kept, barred | twins);
  }

  for (const keep of keeps) pick(keep, 0, keep.tally, 0, 0);
  return selections;
}

/** Every distinct thing that the seat to play may do with the throw on the table, the best-scoring keep first. */
export function choicesOf(state: MatchState): LegalChoice[] {
  const { hand, thrown, stake: before } = state.turn;
  if (!thrown) return [];
  const minimum = minimumOfTurn(state);
  const choices: LegalChoice[] = [];
  let banked: Keep | undefined;
  for (const { keep, kept } of selectionsOf(hand, thrown.faces, thrown.keeps, seatToPlay(state).set)) {
    const dice = placesOf(kept);
    const left = hand & ~kept;
    const stake = before + keep.points;
    // Which dice are left makes no difference to a bank.
    if (keep !== banked && mayBank(state, left, stake)) {
      choices.push({ dice, then: 'bank', keep, left, stake, short: stake < minimum });
      banked = keep;
    }
    if (mayThrowOn(state, left)) choices.push({ dice, then: 'roll', keep, left, stake, short: false });
  }
  return choices;
}
