import type { SeatSetup } from '../../../shared/model/match';
import type { Moment, Replay } from '../../game/match/replay';
import { nameAt } from '../../game/realDice/words';
import type { Separator } from '../table/separator';
import { BYTE_ORDER_MARK, writeCsv } from '../table/writeCsv';
import { STRIKE_WORDS, TurnWatcher, type TurnFacts } from '../turnFacts';
import { writeNotes, type Notes } from './notes';
import { writeBadge, writeMembers } from './seats';
import { writeTitle } from './title';

type Written = string | number;

/** A round, and under it what happened between its turns. Each row has its label first. */
interface RoundRows {
  turns: Written[];
  under: Written[][];
}

export interface Saving {
  separator?: Separator;
  /** When it was played, like 2024-03-05. With it, the sheet gets a title. */
  day?: string;
}

/** The match as a score sheet that `readSheet` reads back, and that a spreadsheet opens as UTF-8. */
export function writeSheet(played: Replay, { separator = ',', day }: Saving = {}): string {
  const { profile, seats } = played.state;
  const seatRow = (label: string, cellOf: (setup: SeatSetup) => Written): Written[][] => {
    const cells = seats.map(({ setup }) => cellOf(setup));
    return cells.some(Boolean) ? [[label, ...cells]] : [];
  };
  const rows = [
    ...(day === undefined ? [] : [[writeTitle(profile, seats.length, day), ...seats.map(() => '')]]),
    ['Round', ...seats.map(({ setup }) => setup.name)],
    ...seatRow('Members', ({ members }) => (members ? writeMembers(members) : '')),
    ...seatRow('Badge', ({ badge }) => (badge ? writeBadge(badge) : '')),
    ...seatRow('Head start', ({ headStart = 0 }) => headStart),
    ...roundsOf(played).flatMap(({ turns, under }, round) => (round === 0 ? under : [turns, ...under])),
    ['Total', ...seats.map(({ score }) => score)],
  ];
  return BYTE_ORDER_MARK + writeCsv(rows, separator);
}

/** By their numbers. Round 0 holds only what came before the first turn. */
function roundsOf({ moments, state }: Replay): RoundRows[] {
  const rowOf = (label: Written): Written[] => [label, ...state.seats.map(() => '')];
  const rounds: RoundRows[] = [{ turns: [], under: [] }];
  const write = (round: number, seat: number, cell: Written): void => {
    while (rounds.length <= round) rounds.push({ turns: rowOf(rounds.length), under: [] });
    rounds[round]?.turns.splice(seat + 1, 1, cell);
  };
  const addRow = (label: string, seat: number, cell: Written): unknown =>
    rounds.at(-1)?.under.push(rowOf(label).with(seat + 1, cell));

  const watcher = new TurnWatcher();
  const turns = new Map(
    moments.flatMap((moment) => [watcher.see(moment)].flatMap((facts) => (facts ? [[moment, facts] as const] : []))),
  );
  const inOrder = [...turns.values()];
  let count = 0;
  for (const moment of moments) {
    const { event, before } = moment;
    const facts = turns.get(moment);
    // When it happened can decide the ending, so that is written too. A true minus keeps the text from being a formula.
    const timed = (what: Written): Written =>
      before.round < rounds.length
        ? `${String(what).replace('-', '−')} before ${nameAt(before, before.turn.seat)}`
        : what;
    if (facts) {
      const { round, seat, strikes = [] } = facts.result;
      write(round, seat, cellOf(moment, facts, inOrder[++count]));
      for (const strike of strikes) addRow(`By the rules: ${STRIKE_WORDS[strike.rule]}`, strike.seat, strike.points);
    } else if (event.type === 'adjust') addRow(`Adjustment: ${event.reason}`, event.seat, timed(event.points));
    else if (event.type === 'join') addRow('Joined', before.seats.length, timed('joined'));
    else if (event.type === 'resign' && event.seat === before.turn.seat) write(before.round, event.seat, 'left');
    else if (event.type === 'resign') addRow('Left', event.seat, timed('left'));
  }
  return rounds;
}

function cellOf({ before, after }: Moment, facts: TurnFacts, next: TurnFacts | undefined): Written {
  const { outcome, points, lost, strikes, special } = facts.result;
  // An empty cell at the end would read as a turn that is still to come.
  if (outcome === 'sat-out') return next ? '' : 'sat out';
  const { profile } = before;
  const effect = outcome === 'wins' || outcome === 'out' ? outcome : 'farkle';
  const notes: Notes = {
    taken: facts.taken,
    badgeUses: facts.badgeUses,
    overshot: outcome === 'overshot',
    special: profile.specialThrows.findIndex((each) => each.name === special && each.effect === effect),
  };
  const offer = (next?.taken ?? true) && after.turn.offer;
  if (offer && outcome === 'bank') notes.dice = offer.dice % profile.dice;
  else if (offer) Object.assign(notes, { dice: offer.dice, lost });
  else if (strikes?.some(({ rule }) => rule === 'full-set')) notes.dice = profile.dice;

  const written = outcome === 'bank' ? points : outcome === 'overshot' ? lost : effect === 'farkle' ? 'F' : 0;
  const remark = writeNotes(notes, outcome !== 'bank', profile);
  return remark ? `${written} (${remark})` : written;
}
