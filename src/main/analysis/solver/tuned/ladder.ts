import { boundsOf } from '../../../game/match/bounds';
import { afterStop, outcomeOf } from '../../../game/match/endTurn';
import { rescored } from '../../../game/match/scores';
import { seatAt, seatStandingAt, type SeatStanding, type Standing } from '../../../game/match/standing';
import { diceOffered, type Stop } from '../../../game/turn/phase';
import {
  furthestIn,
  goesOn,
  isOpenBank,
  oddPoints,
  seatKey,
  throwsBelow,
  turnAt,
  type Game,
  type SeatTurn,
} from '../game';
import { NEVER } from '../kernel/RecipeBook';
import { sharedInts } from '../sharedArrays';
import { banksFreely, enoughAt, essentialSeat, leadsOnlyHelp, mostOffered } from '../shortcuts';
import { compareRungs, firstRungs, giftsTo, handingOf, overtaken, takesBelow } from './accepts';
import { FIRST_ENDING, FORBIDDEN, MovesByTotal, WINS, type LadderMoves } from './moves';
import { stretchesOf, type Stretches } from './stretches';

/** A stop after which the match is no longer a race of every seat, so that what follows depends on the rivals. */
export interface RaceEnding {
  from: SeatStanding;
  stop: Stop;
  stake: number;
  score: number;
  /** The same for endings that differ only by their score. */
  kind: string;
}

/** All that one seat can come to, and where each stop of each of its turns leads. */
export interface Ladder {
  /** Sorted so that most moves lead upwards. */
  rungs: SeatStanding[];
  turns: SeatTurn[];
  endings: RaceEnding[];
  moves: LadderMoves;
  stretches: Stretches;
  /** Whether some move leads down. */
  falls: boolean;
}

interface Crawled {
  standing: Standing;
  turn: number;
  top: number;
  endless: boolean;
  overtaken: number;
  gifts: Int32Array;
  to: Int32Array;
}

/** A seat's turn against rivals who are a point from the target. Only what wins there wins against any. */
export function farBehind({ start, profile }: Game, seat: number, rung: SeatStanding): Standing {
  const rival = seatStandingAt(profile.end.target - 1);
  return { ...start, seats: start.seats.map((_, at) => (at === seat ? rung : rival)), turn: { seat } };
}

/** The same turn, where a stake of nothing shows what follows a bank that is barred. */
export function barredAt(standing: Standing): Standing {
  return { ...standing, turn: { seat: standing.turn.seat, toBeat: 1 } };
}

export function isWonBy({ stage, contenders }: Standing, seat: number): boolean {
  return stage === 'over' && contenders.length === 1 && contenders[0] === seat;
}

/** Asks the rules of the match about every turn of one seat. */
export function ladderOf(game: Game, seat: number): Ladder {
  const { start, step, profile } = game;
  const handing = handingOf(game);
  const met: SeatStanding[] = [];
  const endings: RaceEnding[] = [];
  const moveByKey = new Map<string, number>();
  /** By stop and all of a rung but the whole steps of its score. */
  const banks = new Map<Stop, Map<string, MovesByTotal>>();
  const lowest = Math.floor(Math.min(boundsOf(profile).lowestScore, seatAt(start, seat).score) / step);

  function numbered(key: string, add: () => number): number {
    if (!moveByKey.has(key)) moveByKey.set(key, add());
    return moveByKey.get(key)!;
  }

  function rungOf(standing: SeatStanding): number {
    const rung = essentialSeat(game.seats[seat]!, standing, step);
    return numbered(seatKey(rung), () => met.push(rung) - 1);
  }

  function moveOf(standing: Standing, stop: Stop, stake: number): number {
    const after = afterStop(standing, stop, stake);
    if (!after) return FORBIDDEN;
    if (isWonBy(after, seat)) return WINS;
    const own = seatAt(after, seat);
    if (goesOn(after)) return rungOf(own);
    const dice = handing?.fixedRow ? (diceOffered(stop) ?? '') : '';
    const kind = `${stop.kind} ${dice} ${seatKey({ ...own, score: 0 })}`;
    const ending = { from: seatAt(standing, seat), stop, stake, score: own.score, kind };
    return numbered(
      stop.kind === 'bank' ? `${kind} ${own.score}` : stop.kind,
      () => FIRST_ENDING - endings.push(ending) + 1,
    );
  }

  function movesOf(standing: Standing, stop: Stop, into: Int32Array): void {
    if (stop.kind !== 'bank') return void into.fill(moveOf(standing, stop, 0));
    const from = seatAt(standing, seat);
    const odd = stop.boost ? from.score : oddPoints(from.score, step);
    const key = seatKey({ ...from, score: odd });
    const byKey = banks.get(stop) ?? new Map<string, MovesByTotal>();
    const byTotal = byKey.get(key) ?? new MovesByTotal();
    banks.set(stop, byKey.set(key, byTotal));
    into[0] = moveOf(barredAt(standing), stop, 0);
    const first = (from.score - odd) / step - (stop.boost ? 0 : lowest);
    const [least, most] = banksFreely(standing, stop).map((stake) => stake / step) as [number, number];
    let lost: number | undefined;
    for (let row = 1; row < into.length; row++) {
      if (row >= least && row <= most) row += byTotal.copy(first + row, into.subarray(row, most + 1));
      if (row === into.length) break;
      const stake = row * step;
      const outcome = outcomeOf(standing, stop, stake);
      if (outcome === 'bank')
        into[row] = byTotal.at(first + row) ?? byTotal.set(first + row, moveOf(standing, stop, stake));
      else into[row] = outcome ? (lost ??= moveOf(standing, stop, stake)) : FORBIDDEN;
    }
  }

  const turns: SeatTurn[] = [];
  function crawl(rung: SeatStanding, number: number): Crawled {
    const standing = farBehind(game, seat, rung);
    const turn = turnAt(game, standing);
    if (!turns.includes(turn)) turns.push(turn);
    const { stops, starts } = turn.part;
    const enough = Math.max(1, Math.ceil(enoughAt(standing) / step));
    const offered = starts.length > 1 ? (handing?.fixedRow ?? 0) + Math.ceil(mostOffered(standing, 0) / step) : 0;
    const furthest = offered && offered < enough ? furthestIn(game) : turn.climb.furthest(enough);
    const top = Math.max(1, Math.min(enough, offered + furthest));
    // No turn comes to a top row that is cut short, and a sure win there is the quickest to weigh.
    const isCut = top < enough && !offered && top < throwsBelow(game, standing);
    const to = new Int32Array(stops.length * (top + 1));
    stops.forEach((stop, at) => {
      const moves = to.subarray(at * (top + 1), (at + 1) * (top + 1));
      movesOf(standing, stop, moves);
      if (isCut && isOpenBank(stop)) moves[top] = WINS;
    });
    const passed = overtaken(standing);
    return {
      standing,
      turn: turns.indexOf(turn),
      top,
      endless: enough === Infinity && leadsOnlyHelp(profile),
      overtaken: passed ? rungOf(passed) : number,
      gifts: Int32Array.from(giftsTo(profile, rung, step), rungOf),
      to,
    };
  }

  firstRungs(game, seat).forEach(rungOf);
  const crawled: Crawled[] = [];
  for (const rung of met) crawled.push(crawl(rung, crawled.length));

  const order = [...met.keys()].sort((a, b) => compareRungs(met[a]!, met[b]!));
  const placeOf = new Int32Array(order.length);
  order.forEach((rung, place) => (placeOf[rung] = place));
  const byRung = (read: (own: Crawled, rung: number) => number): Int32Array =>
    Int32Array.from(order, (rung) => read(crawled[rung]!, rung));
  const higherOf = (rung: SeatStanding): number | undefined =>
    moveByKey.get(seatKey(rescored(profile, rung, rung.score + step)));

  const isInOrder = order.every((rung, place) => rung === place);
  function joined(key: 'to' | 'gifts'): [Int32Array, Int32Array] {
    const first = new Int32Array(order.length + 1);
    order.forEach((rung, place) => (first[place + 1] = first[place]! + crawled[rung]![key].length));
    const all = sharedInts(first[order.length]!);
    order.forEach((rung, place) => all.set(crawled[rung]![key], first[place]));
    if (!isInOrder) renumber(all, placeOf);
    return [first, all];
  }
  const [[first, to], [firstGift, gifts]] = [joined('to'), joined('gifts')];
  const moves = {
    score: byRung((_, rung) => met[rung]!.score),
    room: byRung((_, rung) => Math.ceil((profile.end.target - met[rung]!.score) / step)),
    turn: byRung(({ turn }) => turn),
    top: byRung(({ top }) => top),
    endless: byRung(({ endless }) => +endless),
    throwsBelow: byRung(({ standing }) => Math.min(NEVER, throwsBelow(game, standing))),
    takesBelow: byRung(({ standing }) => Math.min(NEVER, Math.ceil(takesBelow(standing) / step))),
    higher: byRung((_, rung) => placeOf[higherOf(met[rung]!) ?? rung]!),
    overtaken: byRung((own) => placeOf[own.overtaken]!),
    firstGift,
    first,
    gifts,
    to,
  };
  const stretches = stretchesOf(moves, Math.max(...turns.map(({ part }) => part.stops.length)));
  const falls =
    stretches.longestFall > 0 ||
    moves.overtaken.some((rung, place) => rung < place) ||
    order.some(
      (_, place) =>
        firstGift[place]! < firstGift[place + 1]! &&
        gifts.subarray(firstGift[place], firstGift[place + 1]).some((rung) => rung < place),
    );
  return { rungs: order.map((rung) => met[rung]!), turns, endings, moves, stretches, falls };
}

function renumber(moves: Int32Array, placeOf: Int32Array): void {
  for (let at = 0; at < moves.length; at++) if (moves[at]! >= 0) moves[at] = placeOf[moves[at]!]!;
}
