import type { ListedBackup } from '../../../shared/model/history';
import { countedMatches } from '../../../shared/text/history';
import { listed } from '../../../shared/text/words';
import { formatMoment } from '../../ui/dates';

/** "12 matches, the newest Ann and Ben on 5 Mar 2026, 19:30" */
export function contentsWords({ matches, newest }: ListedBackup): string {
  if (!matches || !newest) return 'no matches';
  const which = `${listed(newest.players)} on ${formatMoment(newest.startedAt)}`;
  return `${countedMatches(matches)}${matches > 1 ? ', the newest' : ':'} ${which}`;
}
