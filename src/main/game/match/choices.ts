import type { Face } from '../../../shared/model/dice';
import type { Choice } from '../../../shared/model/match';
import type { DiceSet } from '../dice/dice';
import { placesOf, type Hand } from '../dice/hand';
import type { Keep } from '../scoring/scoring';
import type { Phase } from '../turn/phase';
import { landingAfter } from '../turn/rules';
import { outcomeOf } from './endTurn';
import { seatToPlay, type MatchState } from './state';
import { countOf, tallyOfFace } from '../scoring/tally';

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
  /** It ends the turn without a bank, and so loses it. */
  short: boolean;
  /** What is thrown next, if the turn goes on. */
  next: Phase | null;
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
  const { turn } = state;
  if (!turn.thrown) return [];
  const seat = seatToPlay(state);
  const choices: LegalChoice[] = [];
  let banked: Keep | undefined;
  for (const { keep, kept } of selectionsOf(turn.hand, turn.thrown.faces, turn.thrown.keeps, seat.set)) {
    const dice = placesOf(kept);
    const left = turn.hand & ~kept;
    const stake = turn.stake + keep.points;
    const { next, stop } = landingAfter(seat, turn, keep, left);
    // Which of several like faces are set aside makes no difference to a bank.
    const outcome = keep !== banked && stop && outcomeOf(state, stop, stake);
    if (outcome) {
      choices.push({ dice, then: 'bank', keep, left, stake, short: outcome !== 'bank', next: null });
      banked = keep;
    }
    if (next) choices.push({ dice, then: 'roll', keep, left, stake, short: false, next });
  }
  return choices;
}
