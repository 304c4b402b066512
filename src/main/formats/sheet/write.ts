import { stringify } from 'csv-stringify/sync';
import type { Replay } from '../../game/match/replay';
import { nameAt } from '../../game/realDice/words';

type Written = string | number;

/** The match as a score sheet that `readSheet` reads back, and that a spreadsheet opens as UTF-8. */
export function writeSheet({ moments, state }: Replay): string {
  const rounds: Written[][] = [];
  let last: { round: number; seat: number } | undefined;
  let latestRound = 1;
  const write = (round: number, seat: number, cell: Written): void => {
    while (rounds.length < round) rounds.push(state.seats.map(() => ''));
    rounds[round - 1]?.splice(seat, 1, cell);
  };

  for (const { event, before, after } of moments) {
    if (after.ended) {
      const { round, seat, outcome, points } = after.ended;
      write(round, seat, outcome === 'bank' ? points : outcome === 'sat-out' ? '' : 'F');
      last = outcome === 'sat-out' ? after.ended : undefined;
      latestRound = round;
    } else if (event.type === 'join') {
      // Someone who joins between two rounds has missed the end of the earlier one.
      if (before.round > latestRound) last = { round: before.round - 1, seat: before.seats.length };
    } else if (event.type === 'resign') {
      // It goes where their next turn would be. When they left can decide the ending, so that is written too.
      const { seat } = before.turn;
      const mark = event.seat === seat ? 'left' : `left before ${nameAt(before, seat)}`;
      write(before.round + (event.seat < seat ? 1 : 0), event.seat, mark);
    }
  }
  // An empty cell at the end would read as a turn that is still to come.
  if (last) write(last.round, last.seat, 'sat out');

  const names = state.seats.map(({ setup }) => setup.name);
  const headStarts = state.seats.map(({ setup }) => setup.headStart ?? 0);
  const options = { record_delimiter: 'windows', quoted_match: /[;|\t]/ } as const;
  const body = [
    ...(headStarts.some(Boolean) ? [['Head start', ...headStarts]] : []),
    ...rounds.map((cells, index) => [index + 1, ...cells]),
    ['Total', ...state.seats.map(({ score }) => score)],
  ];
  // Only a name can begin like a formula; a negative score must stay a number.
  return stringify([['Round', ...names]], { ...options, bom: true, escape_formulas: true }) + stringify(body, options);
}
