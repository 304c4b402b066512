import type { Amendment, MatchRecord, TurnResult } from '../../../shared/model/match';
import type { ScorerView } from '../../../shared/model/scorer';
import { replay, type Replay } from '../match/replay';
import { isPlay } from './CorrectedReplay';
import type { EnteredStep } from './undo';
import { nameAt, turnWords } from './words';

/** Each one costs two replays, so a long list shows only its end. */
const MOST_LISTED = 30;

/** Whether the amendment only moves faces between dice. A corrected turn begins with its total instead. */
export function placesFaces({ insert }: Amendment): boolean {
  const first = insert.find(isPlay);
  return first !== undefined && !['total', 'spend', 'sit-out'].includes(first.type);
}

/** The corrections among the steps that stand, read back from the log. */
export function correctionsOf({ setup, log }: MatchRecord, done: readonly EnteredStep[]): ScorerView['corrections'] {
  const corrections = done.flatMap(({ entry, index }) =>
    entry.type === 'amend' && !placesFaces(entry) ? [{ from: entry.from, index }] : [],
  );
  return corrections.slice(-MOST_LISTED).flatMap(({ from, index }) => {
    const [before, after] = [replay(setup, log.slice(0, index)), replay(setup, log.slice(0, index + 1))];
    if (!before.ok || !after.ok) return [];
    const [was, now] = [turnFrom(before.value, from), turnFrom(after.value, from)];
    if (!was || !now) return [];
    const text = `Round ${was.round}, ${nameAt(before.value.state, was.seat)}: ${turnWords(was)} corrected to ${turnWords(now)}`;
    return [{ seat: was.seat, round: was.round, text }];
  });
}

function turnFrom({ moments }: Replay, from: number): TurnResult | null {
  return moments.slice(from).find(({ after }) => after.ended)?.after.ended ?? null;
}
