import type { MatchView } from '../../../../shared/model/view';
import { STRIKE_NAMES } from '../../../../shared/text/strikes';
import { formatPoints } from '../../../../shared/text/words';
import { bonusKeep, sceneOf } from '../../viewFacts';

/** A few large words on the felt. */
export interface Stamp {
  text: string;
  tone: 'bad' | 'good' | 'open';
}

const LOSSES: Partial<Record<string, string>> = { farkle: 'Farkle!', short: 'No bank!', overshot: 'Past the target!' };

/** What may strike a bank, the weightiest first. */
const STRIKES = [
  ['reset', 'bad'],
  ['barrel', 'good'],
  ['overtaking', 'good'],
] as const;

/** What stands on the felt for as long as this view does. A throw in the air is not given away. */
export function stampOf(view: MatchView, landed: boolean): Stamp | null {
  const scene = sceneOf(view);
  const result = landed ? view.lastTurn?.result : undefined;
  // A match that was resigned shows its result at once.
  if (!view.turn && result?.outcome !== 'out' && view.seats.some(({ resigned }) => resigned)) return null;
  if (result?.special) return { text: `${result.special}!`, tone: result.outcome === 'wins' ? 'good' : 'bad' };
  const loss = result && LOSSES[result.outcome];
  if (loss) return { text: loss, tone: 'bad' };
  const struck = STRIKES.find(([rule]) => result?.strikes?.some((strike) => strike.rule === rule));
  if (struck) return { text: `${STRIKE_NAMES[struck[0]]}!`, tone: struck[1] };
  if (landed && view.turn?.pass) return { text: `${scene?.call ?? 'Farkle'}, unless…`, tone: 'open' };
  if (landed && scene?.call) return { text: scene.call, tone: 'open' };
  if (!scene?.bonus) return null;
  const kept = bonusKeep(scene);
  return { text: !result ? 'Bonus throw!' : kept ? `Bonus +${formatPoints(kept.points)}` : 'No bonus', tone: 'good' };
}
