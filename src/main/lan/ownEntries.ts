import type { MatchStep } from '../../shared/protocol/channels/match';
import type { GuestRequest } from '../../shared/protocol/guest';

/** The entries that one guest has made in a row, which are all that they may undo. */
export interface OwnEntries {
  /** Where they left the match. Once it has moved on, somebody else has entered something. */
  at: MatchStep;
  count: number;
}

const ADDS: Partial<Record<GuestRequest, number>> = { 'scorer:enter': 1, 'scorer:undo': -1 };

/** After a request that was asked at `asked`, and granted with the match at `step`. */
export function ownEntriesAfter(
  entries: OwnEntries | undefined,
  asked: MatchStep,
  request: GuestRequest,
  step: number | undefined,
): OwnEntries | undefined {
  if (step === asked.step) return entries;
  if (step !== asked.step + 1) return undefined;
  const before = entries?.at.id === asked.id && entries.at.step === asked.step ? entries.count : 0;
  return { at: { id: asked.id, step }, count: before + (ADDS[request] ?? 0) };
}
