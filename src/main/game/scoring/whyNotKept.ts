import { counted, faceName, listed } from '../../../shared/text/words';
import type { Keep, Scoring } from './scoring';
import { facesOf, partsOf, type Tally } from './tally';

/** Says why these faces are none of the legal keeps of their throw. */
export function whyNotKept(scoring: Scoring, legal: readonly Keep[], kept: Tally): string {
  if (kept === 0) return 'Set aside at least one scoring die.';
  const [best] = legal;
  if (best && (scoring.splitOf(kept) || !scoring.splitOf(best.tally))) {
    return `These rules ask you to set aside ${counted(best.size, 'die', 'dice')} from this throw.`;
  }
  const [scored] = partsOf(kept)
    .flatMap((part) => scoring.splitOf(part) ?? [])
    .sort((a, b) => b.size - a.size);
  const idle = facesOf(kept - (scored?.tally ?? 0));
  return `The ${listed(idle.map(faceName))} ${idle.length === 1 ? 'does' : 'do'} not score.`;
}
