import { afterStop, outcomeOf } from '../../../game/match/endTurn';
import { bareStanding, seatAt, seatStandingAt, type SeatStanding, type Standing } from '../../../game/match/standing';
import type { Stop } from '../../../game/turn/phase';
import { isOpenBank, turnAt, type Game, type SeatTurn } from '../game';
import { sharedInts } from '../sharedArrays';
import { enoughAt, essentialSeat, firstRungs } from '../shortcuts';
import { seatKey } from './scoreTable';

/** A move is the rung to which it leads, or one of these. Each lower number is the next of the ladder's `endings`. */
export const [FORBIDDEN, WINS, FIRST_ENDING] = [-1, -2, -3];

/** A stop after which the match is no longer a race of every seat, so that what follows depends on the rivals. */
export interface Ending {
  from: SeatStanding;
  stop: Stop;
  stake: number;
  score: number;
}

/** All that one seat can come to by its own turns, and where each stop of each of those turns leads. */
export interface Ladder {
  /** Sorted so that most moves lead upwards. */
  rungs: SeatStanding[];
  turns: SeatTurn[];
  endings: Ending[];
  moves: Moves;
  /** Whether some move leads down. */
  falls: boolean;
}

/** Plain data. Each array but the last is by rung. */
export interface Moves {
  /** Its place in the ladder's `turns`. */
  turn: Int32Array;
  /** The row that stands for every higher stake. */
  top: Int32Array;
  /** 1 where no stake is enough, so that the turn may be cut short where more makes no odds. */
  endless: Int32Array;
  first: Int32Array;
  /** From `first`, by stop and row. */
  to: Int32Array;
}

/** Asks the rules of the match about every turn of one seat, against rivals who are a point from the target. */
export function ladderOf(game: Game, seat: number): Ladder {
  const { start, step, profile } = game;
  const rivals = start.seats.map(() => seatStandingAt(profile.end.target - 1));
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
    const rung = essentialSeat(start, standing, step);
    return numbered(seatKey(rung), () => met.push(rung) - 1);
  }

  function moveOf(standing: Standing, stop: Stop, stake: number): number {
    const after = afterStop(standing, stop, stake);
    if (!after) return FORBIDDEN;
    const { stage, contenders } = after;
    if (stage === 'over' && contenders.length === 1 && contenders[0] === seat) return WINS;
    const own = seatAt(bareStanding(after), seat);
    if (stage === 'open' && contenders.length === rivals.length) return rungOf(own);
    const ending = { from: seatAt(standing, seat), stop, stake, score: own.score };
    return numbered(stop.kind + seatKey(own), () => FIRST_ENDING - endings.push(ending) + 1);
  }

  function movesOf(standing: Standing, stop: Stop, top: number, isCut: boolean, into: Int32Array): void {
    const from = seatAt(standing, seat);
    const key = JSON.stringify([stop, { ...from, score: 0 }]);
    const byTotal = banks.get(key) ?? new Map<number, number>();
    banks.set(key, byTotal);
    into[0] = stop.kind === 'bank' ? FORBIDDEN : moveOf(standing, stop, 0);
    let lost: number | undefined;
    for (let row = 1; row <= top; row++) {
      const [stake, total] = [row * step, from.score + row * step];
      const outcome = outcomeOf(standing, stop, stake);
      if (outcome === 'bank' && !byTotal.has(total)) byTotal.set(total, moveOf(standing, stop, stake));
      into[row] =
        outcome === 'bank' ? byTotal.get(total)! : outcome ? (lost ??= moveOf(standing, stop, stake)) : FORBIDDEN;
    }
    if (isCut && isOpenBank(stop)) into[top] = WINS;
  }

  firstRungs(start, seat, step).forEach(rungOf);
  const turns: SeatTurn[] = [];
  const crawled: { rung: SeatStanding; turn: number; top: number; endless: boolean; to: Int32Array }[] = [];
  for (const rung of met) {
    const standing = { ...start, seats: rivals.with(seat, rung), turn: { seat } };
    const turn = turnAt(game, standing);
    if (!turns.includes(turn)) turns.push(turn);
    const { stops, flat } = turn.part;
    const enough = Math.ceil(enoughAt(standing) / step);
    const top = Math.max(1, turn.climb.furthest(enough));
    const to = new Int32Array(stops.length * (top + 1));
    stops.forEach((stop, at) => movesOf(standing, stop, flat[at] ? 0 : top, top < enough, to.subarray(at * (top + 1))));
    crawled.push({ rung, turn: turns.indexOf(turn), top, endless: enough === Infinity, to });
  }

  const order = [...met.keys()].sort((a, b) => met[a]!.score - met[b]!.score || met[a]!.farkles - met[b]!.farkles);
  const placeOf = new Int32Array(order.length);
  order.forEach((rung, place) => (placeOf[rung] = place));
  const byRung = (read: (rung: (typeof crawled)[number]) => number): Int32Array =>
    Int32Array.from(order, (rung) => read(crawled[rung]!));
  let length = 0;
  const first = byRung(({ to }) => (length += to.length) - to.length);
  const to = sharedInts(length);
  let falls = false;
  order.forEach((rung, place) => {
    const { to: own, top, turn } = crawled[rung]!;
    const { flat } = turns[turn]!.part;
    for (let at = 0; at < own.length; at++) {
      const move = own[flat[Math.floor(at / (top + 1))] ? at - (at % (top + 1)) : at]!;
      to[first[place]! + at] = move < 0 ? move : placeOf[move]!;
      falls ||= move >= 0 && placeOf[move]! < place;
    }
  });
  const moves = {
    turn: byRung(({ turn }) => turn),
    top: byRung(({ top }) => top),
    endless: byRung(({ endless }) => +endless),
    first,
    to,
  };
  return { rungs: order.map((rung) => met[rung]!), turns, endings, moves, falls };
}
