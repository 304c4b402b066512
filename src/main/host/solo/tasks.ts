import type { Progress } from '../../../shared/model/history';
import type { Records, Unstudied } from '../../../shared/model/records';
import { featsOf } from '../../analysis/solo/feats';
import { honoursOf } from '../../analysis/solo/honours';
import { recordsOf } from '../../analysis/solo/records';
import type { Connection } from '../../store/history/connection';
import { entriesOf } from '../../store/history/solo/entries';
import { outingsOf } from '../../store/history/solo/outings';
import { studiesOf, unstudiedBy, type StudiedMatch } from '../../store/history/solo/studies';

// These grow with the history, so they run in its worker.

/** Older habits are not the player's any more. */
const MATCHES_FOR_PRACTICE = 100;

export function recordsFor(connection: Connection, player: string, progress: Progress): Records {
  const outings = outingsOf(connection, player, featsOf, progress);
  const entries = entriesOf(connection, player, ['daily', 'wager', 'answer']);
  return {
    rules: recordsOf(outings),
    honours: honoursOf({ outings, entries }),
    unstudied: unstudiedBy(connection, player),
  };
}

export function studiesFor(connection: Connection, player: string): { latest: StudiedMatch[]; unstudied: Unstudied } {
  return {
    latest: studiesOf(connection, player, MATCHES_FOR_PRACTICE),
    unstudied: unstudiedBy(connection, player, MATCHES_FOR_PRACTICE),
  };
}
