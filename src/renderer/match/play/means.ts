import type { Decision } from '../../../shared/model/match';
import type { ChangeView, MatchView } from '../../../shared/model/view';

/** What a player can call on besides the dice. */
export type Means = 'badge' | 'chance';

export function meansFor(decision: Decision): Means | null {
  if (decision.type === 'change') return decision.how === 'chance' ? 'chance' : 'badge';
  return decision.type === 'keep' && decision.badge ? 'badge' : null;
}

export function changesBy({ turn }: MatchView, means: Means): ChangeView[] {
  return turn?.changes.filter((change) => meansFor({ type: 'change', ...change }) === means) ?? [];
}

/** The dice that are picked for the player, where it makes no difference which of the changes is made. */
export function pickedFor(changes: readonly ChangeView[]): readonly number[] {
  const [first] = changes;
  return first && (changes.length === 1 || first.how === 'chance') ? first.dice : [];
}
