import type { TurnResult } from '../../../../shared/model/match';
import { counted } from '../../../../shared/text/words';
import type { Separator } from '../../../formats/table/separator';
import { BYTE_ORDER_MARK, writeCsv } from '../../../formats/table/writeCsv';
import { STRIKE_WORDS, TurnWatcher, type TurnFacts } from '../../../formats/turnFacts';
import { endsTurn } from '../../../game/match/replay';
import { seatAt, winnersOf } from '../../../game/match/standing';
import type { MatchState } from '../../../game/match/state';
import type { SoundMatch } from '../soundness';

// prettier-ignore
const COLUMNS = [
  'Match', 'Started', 'Rules', 'Dice', 'Round', 'Seat', 'Player', 'Computer',
  'Outcome', 'Points', 'Lost', 'Penalty', 'Score', 'Throws', 'Result', 'Member', 'Badge', 'Events',
];

const OUTCOMES: Record<TurnResult['outcome'], string> = {
  bank: 'bank',
  farkle: 'Farkle',
  short: 'under the minimum',
  overshot: 'past the target',
  wins: 'instant win',
  out: 'put out',
  'sat-out': 'sat out',
};

export function turnRowsHeading(separator: Separator): string {
  return BYTE_ORDER_MARK + writeCsv([COLUMNS], separator);
}

/** By the local clock, in the form that spreadsheets read as a date. */
export function localTime(time: number): string {
  const shifted = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19).replace('T', ' ');
}

function eventWords(state: MatchState, { result, taken, chances, badgeUses }: TurnFacts): string {
  const strikes = (result.strikes ?? []).map(
    ({ rule, seat, points }) =>
      `${STRIKE_WORDS[rule]}: ${seatAt(state, seat).setup.name} ${points > 0 ? '+' : ''}${points}`,
  );
  const events = [
    taken && 'took the dice',
    chances > 0 && 'second chance',
    badgeUses > 0 && counted(badgeUses, 'use') + ' of the badge',
  ];
  return [...events, result.special, ...strikes].filter(Boolean).join('; ');
}

/** A line of CSV for each turn, and for each adjustment. */
export function turnRows({ match, played: { moments, state } }: SoundMatch, separator: Separator): string {
  const about = [match.id, localTime(match.startedAt), state.profile.name, state.kind];
  const winners = winnersOf(state);
  const resultOf = (seat: number): string =>
    state.stage !== 'over' ? 'unfinished' : !winners.includes(seat) ? 'lost' : winners.length > 1 ? 'shared' : 'won';

  const rows: (string | number)[][] = [];
  const add = (round: number, seat: number, turn: (string | number)[], member: string | null, events: string): void => {
    const { name, opponent = '', badge } = seatAt(state, seat).setup;
    rows.push([
      ...about,
      round,
      seat + 1,
      name,
      opponent,
      ...turn,
      resultOf(seat),
      member ?? '',
      badge?.name ?? '',
      events,
    ]);
  };
  const watcher = new TurnWatcher();
  let throws: string[] = [];
  for (const moment of moments) {
    const { event, before, after } = moment;
    if (event.type === 'throw') throws.push(`[${event.faces.join(' ')}]`);
    if (event.type === 'adjust') {
      const { score } = seatAt(after, event.seat);
      add(
        before.round,
        event.seat,
        ['adjustment', score - seatAt(before, event.seat).score, 0, 0, score, ''],
        null,
        event.reason,
      );
    }
    const facts = watcher.see(moment);
    if (facts) {
      const { seat, round, outcome, points, lost, penalty, score } = facts.result;
      add(
        round,
        seat,
        [OUTCOMES[outcome], points, lost, penalty, score, throws.join(' ')],
        facts.member,
        eventWords(state, facts),
      );
    }
    if (endsTurn(moment)) throws = [];
  }
  return writeCsv(rows, separator);
}
