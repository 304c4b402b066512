import { afterStop, outcomeOf } from '../../../game/match/endTurn';
import { rescored } from '../../../game/match/scores';
import { seatAt, seatStandingAt, type SeatStanding, type Standing } from '../../../game/match/standing';
import type { Stop } from '../../../game/turn/phase';
import { furthestIn, isOpenBank, seatKey, throwsBelow, turnAt, type Game, type SeatTurn } from '../game';
import { NEVER } from '../kernel/RecipeBook';
import { sharedInts } from '../sharedArrays';
import { enoughAt, essentialSeat, leadsOnlyHelp, mostOffered } from '../shortcuts';
import { compareRungs, firstRungs, giftsTo, handingOf, overtaken, takesBelow } from './accepts';

/** A move is the rung to which it leads, or one of these. Each lower number is the next of the ladder's `endings`. */
export const [FORBIDDEN, FIRST_ENDING] = [-1, -3];
const WINS = -2;

/** A stop after which the match is no longer a race of every seat, so that what follows depends on the rivals. */
export interface Ending {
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
  endings: Ending[];
  moves: Moves;
  /** Whether some move leads down. */
  falls: boolean;
}

/** Plain data. Each array but the last three is by rung. */
export interface Moves {
  score: Int32Array;
  /** The steps from there to the target. */
  room: Int32Array;
  /** Its place in the ladder's `turns`. */
  turn: Int32Array;
  /** The row that stands for every higher stake. */
  top: Int32Array;
  /** 1 where no stake is enough, so that the turn may be cut short where more makes no odds. */
  endless: Int32Array;
  /** The first row from which it may not throw on, and the first that it may not take. */
  throwsBelow: Int32Array;
  takesBelow: Int32Array;
  /** The rung that is one step higher and otherwise alike, or else itself. */
  higher: Int32Array;
  /** Where it is put when a rival's bank passes it. */
  overtaken: Int32Array;
  /** Where its own part of `gifts` and of `to` begins, with one more. */
  firstGift: Int32Array;
  first: Int32Array;
  /** By row: where it is put when a rival overshoots with that stake. */
  gifts: Int32Array;
  /** By stop and row. For a bank, row 0 has what follows wherever it is barred. */
  to: Int32Array;
  /** By rung and stop, of which there is room for `mostStops`: see `stretchOf`. */
  stretches: Int32Array;
  mostStops: number;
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

/** Asks the rules of the match about every turn of one seat, against rivals who are a point from the target. */
export function ladderOf(game: Game, seat: number): Ladder {
  const { start, step, profile } = game;
  const rivals = start.seats.map(() => seatStandingAt(profile.end.target - 1));
  const handing = handingOf(game);
  const met: SeatStanding[] = [];
  const endings: Ending[] = [];
  const moveByKey = new Map<string, number>();
  /** By stop and all of a rung but its score, then by the score that a bank adds up to. */
  const banks = new Map<string, Map<number, number>>();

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
    const { stage, contenders } = after;
    if (stage === 'over' && contenders.length === 1 && contenders[0] === seat) return WINS;
    const own = seatAt(after, seat);
    if (stage === 'open' && contenders.length === rivals.length) return rungOf(own);
    const dice = handing?.fixedRow && 'offers' in stop ? stop.offers : '';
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
    const key = JSON.stringify(stop) + seatKey({ ...from, score: stop.boost ? from.score : 0 });
    const byTotal = banks.get(key) ?? new Map<number, number>();
    banks.set(key, byTotal);
    into[0] = moveOf({ ...standing, turn: { seat, toBeat: 1 } }, stop, 0);
    let lost: number | undefined;
    for (let row = 1; row < into.length; row++) {
      const [stake, total] = [row * step, from.score + row * step];
      const outcome = outcomeOf(standing, stop, stake);
      let move =
        outcome === 'bank' ? byTotal.get(total) : outcome ? (lost ??= moveOf(standing, stop, stake)) : FORBIDDEN;
      if (move === undefined) byTotal.set(total, (move = moveOf(standing, stop, stake)));
      into[row] = move;
    }
  }

  const turns: SeatTurn[] = [];
  function crawl(rung: SeatStanding, number: number): Crawled {
    const standing = { ...start, seats: rivals.with(seat, rung), turn: { seat } };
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

  let falls = false;
  function joined(key: 'to' | 'gifts'): [Int32Array, Int32Array] {
    const first = new Int32Array(order.length + 1);
    order.forEach((rung, place) => (first[place + 1] = first[place]! + crawled[rung]![key].length));
    const all = sharedInts(first[order.length]!);
    order.forEach((rung, place) => {
      const own = crawled[rung]![key];
      for (let at = 0, to = first[place]!; at < own.length; at++, to++) {
        const move = (all[to] = own[at]! < 0 ? own[at]! : placeOf[own[at]!]!);
        falls ||= move >= 0 && move < place;
      }
    });
    return [first, all];
  }
  const [[first, to], [firstGift, gifts]] = [joined('to'), joined('gifts')];
  const mostStops = Math.max(...turns.map(({ part }) => part.stops.length));
  const stretches = new Int32Array(order.length * mostStops * 3);
  order.forEach((rung, place) => {
    const rows = crawled[rung]!.top + 1;
    for (let stop = 0, at = first[place]!; at < first[place + 1]!; stop++, at += rows) {
      stretches.set(stretchOf(to.subarray(at, at + rows), place), (place * mostStops + stop) * 3);
    }
  });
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
    stretches,
    mostStops,
  };
  falls ||= moves.overtaken.some((rung, place) => rung < place);
  return { rungs: order.map((rung) => met[rung]!), turns, endings, moves, falls };
}

/** The longest stretch of rows that lead evenly upwards from this rung: its first row, its end, and the rungs a row. */
function stretchOf(moves: Int32Array, rung: number): [from: number, end: number, by: number] {
  let longest: [number, number, number] = [-1, -1, 0];
  for (let from = 0, end = 1; from < moves.length - 1; from = Math.max(from + 1, end - 1)) {
    const by = moves[from + 1]! - moves[from]!;
    if (moves[from]! <= rung || by <= 0) continue;
    for (end = from + 2; end < moves.length && moves[end]! - moves[end - 1]! === by;) end++;
    if (end - from > longest[1] - longest[0]) longest = [from, end, by];
  }
  return longest;
}
