import { usesOf } from '../../../shared/model/badge';
import type { Face } from '../../../shared/model/dice';
import { Refusal } from '../../../shared/model/result';
import { formatPoints } from '../../../shared/text/words';
import { handOf, placesOf, type Hand } from '../../game/dice/hand';
import { placings, whyNotPlaced } from '../../game/dice/placing';
import { boundsOf } from '../../game/match/bounds';
import { aboutToThrow } from '../../game/match/play';
import { seatToPlay } from '../../game/match/standing';
import type { MatchState } from '../../game/match/state';
import { extraDieOf } from '../../game/turn/changes';
import { graphOf, phaseIndex } from '../../game/turn/graph';
import type { Phase } from '../../game/turn/phase';
import { reachOf } from '../../game/turn/reach';
import type { TurnGraph } from '../../game/turn/turnGraph';
import { diceWord } from './phrases';

export interface TypedTurn {
  /** About to throw. If no turn comes to what was typed, the nearest state that can be judged. */
  state: MatchState;
  /** Why no turn comes to it, or null. */
  impossible: string | null;
}

/** A turn with this much set aside, that is about to throw this hand. */
export function typedTurn(start: MatchState, stake: number, hand: Hand): TypedTurn {
  if (stake === 0 && hand === start.turn.hand) return { state: start, impossible: null };
  const seat = seatToPlay(start);
  const graph = graphOf(seat, 'every');
  // An extra die in the hand has cost a use.
  const uses = Math.min(seat.uses ?? 0, usesOf(seat.badge) - (hand > seat.set.full ? 1 : 0));
  const withHand = (phases: Iterable<number>): Phase | undefined => phaseWithHand(graph, phases, hand, uses);
  const reached = withHand(reachOf(graph).phasesAt(stake));
  if (reached) return { state: aboutToThrow(start, reached, stake), impossible: null };

  const thrownOn = withHand(graph.next);
  const phase = (stake > 0 && thrownOn) || withHand(graph.phases.keys());
  const dice = diceWord(placesOf(hand).length);
  if (!phase) throw new Refusal('bad-position', `No turn throws ${dice} with the uses that are left.`);
  const state = aboutToThrow(start, phase, stake - (stake % graph.step));
  const points = formatPoints(stake);
  const because = (impossible: string | null): TypedTurn => ({ state, impossible });
  // The extra die can join any throw.
  const own = hand & ~extraDieOf(seat);
  if (own !== hand && own !== 0) return because(typedTurn(start, stake, own).impossible);
  if (stake === 0) return because(`No turn throws ${dice} with nothing set aside.`);
  if (stake % graph.step !== 0) {
    return because(`No turn can have ${points} set aside: keeps score in steps of ${formatPoints(graph.step)}.`);
  }
  // A turn that took over another's dice can have begun with any hand and stake.
  if (boundsOf(start.profile).offer) return because(null);
  if (!thrownOn) return because(`Under these rules no turn throws ${dice} once points are set aside.`);
  return because(`No turn throws ${dice} with ${points} set aside.`);
}

/** Where the turn could remember several things, the phase that remembers least. */
function phaseWithHand(graph: TurnGraph, phases: Iterable<number>, hand: Hand, uses: number): Phase | undefined {
  const remembered = ({ memory }: Phase): number => Object.keys(memory).length;
  return [...new Set(phases)]
    .flatMap((index) => {
      const found = graph.phases[index];
      if (!found || phaseIndex(graph, { hand, memory: found.memory }) !== index) return [];
      // Uses may have been spent in earlier turns.
      const { uses: _, ...memory } = found.memory;
      const phase = { hand, memory: uses > 0 ? { ...memory, uses } : memory };
      return phaseIndex(graph, phase) < 0 ? [] : [phase];
    })
    .sort((a, b) => remembered(a) - remembered(b))[0];
}

/** Puts typed faces on dice of `hand` that can show them, earlier faces on earlier dice, in the order of the set. */
export function typedThrow(state: MatchState, hand: Hand, typed: readonly Face[]): { hand: Hand; faces: Face[] } {
  const [places] = placings(seatToPlay(state).set, hand, typed);
  if (!places) throw new Refusal('bad-position', whyNotPlaced(hand, typed));
  const thrown = handOf(places);
  return { hand: thrown, faces: placesOf(thrown).flatMap((place) => typed[places.indexOf(place)] ?? []) };
}
