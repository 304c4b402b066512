import type { MatchView } from '../../../shared/model/view';
import { formatPoints } from '../../../shared/text/words';
import { describeResult } from '../../match/narration';
import { nameOf } from '../../match/viewFacts';

const STAGES = { 'last-round': 'Last round', 'play-off': 'Play-off after a tie', over: 'Final score' };

/** "Round 3 · to 10,000", or "Last round" */
export function stageWords({ stage, round, profile }: MatchView): string {
  return stage === 'open' ? `Round ${round} · to ${formatPoints(profile.end.target)}` : STAGES[stage];
}

/** "Ann banked 450", or "Farkle! Ben scored nothing" */
export function lastTurnWords(view: MatchView): string {
  const last = view.turns.at(-1);
  if (!last) return `${nameOf(view, view.turn?.seat ?? 0)} throws first`;
  return `${last.outcome === 'farkle' ? 'Farkle! ' : ''}${describeResult(view, last)}`;
}
