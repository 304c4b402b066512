import type { Face } from '../../../shared/model/dice';
import type { Choice, Decision } from '../../../shared/model/match';
import { dieAt, type DiceSet } from '../dice/dice';
import { placesOf, type Hand } from '../dice/hand';
import type { Keep } from '../scoring/scoring';
import { changesOf, keepWithBadge, type Step, type ThrowChange } from '../turn/changes';
import { phaseKey } from '../turn/crawl';
import type { Phase, Stop } from '../turn/phase';
import { landingAfter } from '../turn/rules';
import { mayThrowOn } from './banking';
import { outcomeOf } from './endTurn';
import { seatToPlay } from './standing';
import type { MatchState } from './state';
import { countOf, tallyOfFace, type Tally } from '../scoring/tally';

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
  /** Where it ends, if it does not. */
  stop: Stop | null;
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
    let twins = 0;
    for (let later = index + 1; set && later < places.length; later++) {
      const other = places[later] ?? 0;
      if (faces[later] === face && dieAt(set, other).kind === dieAt(set, place).kind) twins |= 1 << other;
    }
    pick(keep, index + 1, wanted, kept, barred | twins);
  }

  for (const keep of keeps) {
    if (set?.alike && hand <= set.full) selections.push({ keep, kept: firstDiceOf(keep.tally, faces, places) });
    else pick(keep, 0, keep.tally, 0, 0);
  }
  return selections;
}

function firstDiceOf(wanted: Tally, faces: readonly Face[], places: readonly number[]): Hand {
  let kept = 0;
  for (let index = 0; wanted > 0; index++) {
    if (countOf(wanted, faces[index]!) === 0) continue;
    wanted -= tallyOfFace(faces[index]!);
    kept |= 1 << places[index]!;
  }
  return kept;
}

/** `distinct` counts once the ways that come to the same, such as keeping either of two 5s. */
export type Ways = 'distinct' | 'every';

/** The keeps that the seat to play may make from the throw on the table, the best-scoring first. */
export function choicesOf(state: MatchState, ways: Ways = 'distinct'): LegalChoice[] {
  const { turn } = state;
  if (!turn.thrown) return [];
  const seat = seatToPlay(state);
  const choices: LegalChoice[] = [];

  function add(keep: Keep, kept: Hand, { points, landing }: Step, banks: boolean, badge: boolean): void {
    const { next, stop } = landing;
    const dice = placesOf(kept);
    const left = turn.hand & ~kept;
    const stake = turn.stake + points;
    const outcome = banks && stop && outcomeOf(state, stop, stake);
    const first = choices.length;
    if (outcome) choices.push({ dice, then: 'bank', keep, left, stake, short: outcome !== 'bank', next: null, stop });
    if (next && mayThrowOn(state, stake))
      choices.push({ dice, then: 'roll', keep, left, stake, short: false, next, stop: null });
    if (badge) for (const choice of choices.slice(first)) choice.badge = true;
  }

  let before: Keep | undefined;
  const { faces, keeps } = turn.thrown;
  for (const { keep, kept } of selectionsOf(turn.hand, faces, keeps, ways === 'distinct' ? seat.set : undefined)) {
    // Which of several like faces are set aside makes no difference to a bank.
    const banks = ways === 'every' || keep !== before;
    before = keep;
    const left = turn.hand & ~kept;
    add(keep, kept, { points: keep.points, landing: landingAfter(seat, turn, keep, left) }, banks, false);
    const badged = keepWithBadge(seat, turn, keep, left);
    if (badged) add(keep, kept, badged, banks, true);
  }
  return choices;
}

/** The ways in which the seat to play may change the throw on the table. */
export function changesNow(state: MatchState, ways: Ways = 'every'): ThrowChange[] {
  const { turn } = state;
  const seat = seatToPlay(state);
  const changes = turn.thrown ? changesOf(seat, turn, turn.thrown.faces, turn.thrown) : [];
  if (ways === 'every' || changes.length === 0) return changes;
  const kinds = [...seat.set.dice, seat.set.extra].map(({ kind }) => kind);
  return [...Map.groupBy(changes, ({ next }) => phaseKey(kinds, next)).values()].map(([first]) => first!);
}

/** Whether the seat to play has something to choose before it can throw. */
export function mustDecide({ turn, stage }: MatchState): boolean {
  return stage !== 'over' && (turn.thrown !== null || turn.offer !== undefined);
}

/** All that the seat to play may choose now, as events. There is nothing where it can only throw. */
export function decisionsOf(state: MatchState, ways: Ways = 'distinct'): Decision[] {
  if (!mustDecide(state)) return [];
  if (!state.turn.thrown) return [{ type: 'decline' }, { type: 'take' }];
  return [
    ...choicesOf(state, ways).map(keepEvent),
    ...(state.turn.thrown.miss ? [{ type: 'pass' } as const] : []),
    ...changesNow(state, ways).map(({ how, dice }): Decision => ({ type: 'change', how, dice: placesOf(dice) })),
  ];
}

export function keepEvent({ dice, then, badge }: Choice): Decision {
  return badge ? { type: 'keep', dice, then, badge } : { type: 'keep', dice, then };
}
