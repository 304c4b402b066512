import { orRefuse } from '../../../shared/model/result';
import { apply } from '../../game/match/apply';
import { decisionsOf } from '../../game/match/choices';
import type { MatchState } from '../../game/match/state';
import { soloGoalOf } from '../solver/general/goal';
import { forPoints } from '../turn/forPoints';
import { bankedBy, decisionOf, type LegalMove } from '../turn/legalMoves';
import type { Judge } from './judge';

// A player alone has no chance of winning to play for.

type Worth = (state: MatchState) => number;

/** A move and what it is worth. Higher is better. */
export type ValuedMove = LegalMove & { value: number };

/** Values closer than this differ only by rounding. */
const LEVEL = 1e-9;

/** Extends a worth of positions with the dice in hand to all, by making each open decision at its best. */
export function atBest(worthOf: Worth): Worth {
  function bestIn(state: MatchState, met: Map<string, number>): number {
    const decisions = decisionsOf(state);
    if (decisions.length === 0) return worthOf(state);
    const best = (): number => Math.max(...decisions.map((made) => bestIn(orRefuse(apply(state, made)), met)));
    const { thrown, memory } = state.turn;
    if (!thrown) return best();
    // Turning dice one after another comes to the same throw in many orders.
    const key = `${thrown.faces.join()} ${memory.uses}`;
    if (!met.has(key)) met.set(key, best());
    return met.get(key)!;
  }
  return (state) => bestIn(state, new Map());
}

/** What a solved match comes to on average: its final total, or below zero the turns from round `from` to its end. */
export function solvedWorth(alone: NonNullable<Judge['alone']>, from: number): Worth {
  return atBest((state) => {
    const played = state.round - from + (state.stage === 'over' ? 1 : 0);
    return alone(state) - (soloGoalOf(state.profile) === 'turns' ? played : 0);
  });
}

/** Best first: by `solvedWorth` where the match is solved, and otherwise by the turn's mean points. */
export function rankAlone({ alone }: Judge, state: MatchState): ValuedMove[] {
  const byPoints = rankByPoints(state);
  if (!alone) return byPoints;
  const worthOf = solvedWorth(alone, state.round);
  return byPoints
    .map((move) => ({ ...move, value: worthOf(orRefuse(apply(state, decisionOf(move)))) }))
    .sort((a, b) => (Math.abs(a.value - b.value) < LEVEL ? 0 : b.value - a.value));
}

export function rankByPoints(state: MatchState): ValuedMove[] {
  const { moves, enough, valueOf } = forPoints(state);
  const worthOf = (move: LegalMove): number => (move === enough ? Number.MAX_VALUE : valueOf(move));
  // Points past the target are worth nothing, so no throw is shown as better than the bank that gets there.
  const most = enough ? bankedBy(enough) : Infinity;
  return moves
    .toSorted((a, b) => worthOf(b) - worthOf(a))
    .map((move) => ({ ...move, value: Math.min(most, worthOf(move)) }));
}
