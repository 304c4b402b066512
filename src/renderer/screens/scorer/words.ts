import type { TurnResult } from '../../../shared/model/match';
import type { MatchView } from '../../../shared/model/view';
import { formatPoints } from '../../../shared/text/words';
import { describeAdjustment, describeResult, roundNote } from '../../match/narration';
import { nameOf } from '../../match/viewFacts';

const STAGES = { 'last-round': 'Last round', 'play-off': 'Play-off after a tie', over: 'Final score' };

/** "Round 3 · to 10,000", or "Last round" */
export function stageWords(view: MatchView): string {
  return view.stage === 'open' ? roundNote(view) : STAGES[view.stage];
}

const OUTCOMES = {
  farkle: 'Farkle',
  short: 'Farkle',
  overshot: 'Over',
  wins: 'Wins',
  out: 'Out',
  'sat-out': 'sat out',
};

/** "450", "Farkle" or "sat out" */
export function turnWritten({ outcome, points }: TurnResult): string {
  return outcome === 'bank' ? formatPoints(points) : OUTCOMES[outcome];
}

/** "Ann banked 450", or "Farkle! Ben scored nothing" */
export function lastTurnWords(view: MatchView): string {
  const adjusted = view.adjustments.findLast(({ afterTurns }) => afterTurns === view.turns.length);
  if (adjusted) return describeAdjustment(view, adjusted);
  const last = view.turns.at(-1);
  if (!last) return `${nameOf(view, view.turn?.seat ?? 0)} throws first`;
  return `${last.outcome === 'farkle' ? 'Farkle! ' : ''}${describeResult(view, last)}`;
}
