import type { MatchRecord } from '../../shared/model/match';
import type { Review } from '../../shared/model/review';
import { formatLoss, formatSwing, formatValue } from '../../shared/text/reviewWords';
import { counted } from '../../shared/text/words';
import { reviewRecord } from '../analysis/review/reviewRecord';
import type { JsonFlag } from './options';
import { columns, print } from './output';
import { solveWithProgress } from './solving';

export async function printReview(record: MatchRecord, flags: JsonFlag): Promise<void> {
  const solved = await solveWithProgress(record.setup);
  const review = reviewRecord(record, solved.ok ? solved.value : null);
  const { exact, unit, finished, start, result, players, verdict } = review;
  print(flags, { exact, unit, finished, start, result, players, verdict }, () => inWords(review));
}

function inWords({ exact, unit, start, result, players, verdict, slips, turnsLeftOut }: Review): string[] {
  const measure = unit === 'chance' ? `${players[0]?.name}'s chance of winning` : 'Points ahead of mean turns';
  return [
    exact ? verdict : `${verdict} (The figures are estimates.)`,
    `${measure} went from ${formatValue(start, unit)} to ${formatValue(result, unit)}.`,
    ...(turnsLeftOut > 0 ? [`Left out: ${counted(turnsLeftOut, 'turn')} entered by total.`] : []),
    '',
    ...columns([
      ['', 'Luck', 'Errors', 'Decisions'],
      ...players.map(({ name, luck, errors, decisions }) => [
        name,
        formatSwing(luck, unit),
        formatLoss(errors, unit),
        String(decisions),
      ]),
    ]),
    ...slips.flatMap(({ round, seat, made, reason }) => [
      '',
      `Round ${round}, ${players[seat]?.name}: ${made.text} (${made.grade}, ${formatSwing(-made.loss, unit)})`,
      `  ${reason}`,
    ]),
  ];
}
