import type { TurnGraph } from '../../game/turn/turnGraph';
import { movesOf } from './moves';

/** Whether a turn can come to a phase from which it may throw on for ever at no risk, and so bank any sum. */
export function hasNoRisk(graph: TurnGraph): boolean {
  const { phases, start, firstGroup, firstOption, lands, next, stop, stops } = graph;
  const moves = movesOf(graph);
  const safe = new Set(phases.keys());
  function staysSafe(phase: number): boolean {
    for (let group = firstGroup[phase]!; group < firstGroup[phase + 1]!; group++) {
      const landings = lands.subarray(firstOption[group], firstOption[group + 1]);
      if (!landings.some((landing) => safe.has(next[landing]!))) return false;
    }
    return true;
  }
  for (let before = Infinity; safe.size < before;) {
    before = safe.size;
    for (const phase of safe) if (moves.farkle[phase]! > 0 || !staysSafe(phase)) safe.delete(phase);
  }
  if (safe.size === 0) return false;

  const reached = new Set([start]);
  for (const phase of reached) {
    for (const landing of moves.lands.subarray(moves.firstMove[phase], moves.firstMove[phase + 1])) {
      const end = stops[stop[landing]!];
      if (safe.has(phase) && end?.kind === 'bank' && !end.barredBy) return true;
      if (next[landing]! >= 0) reached.add(next[landing]!);
    }
  }
  return false;
}
