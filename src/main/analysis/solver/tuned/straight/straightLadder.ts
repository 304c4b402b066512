import { afterStop, outcomeOf } from '../../../../game/match/endTurn';
import type { SeatStanding, Standing } from '../../../../game/match/standing';
import type { BankStop, Stop } from '../../../../game/turn/phase';
import { goesOn, seatKey, turnAt, type Game, type SeatTurn } from '../../game';
import { banksFreely, enoughAt, essentialSeat } from '../../shortcuts';
import { firstRungs } from '../accepts';
import { barredAt, farBehind, isWonBy } from '../ladder';

/** Where a stop that banks nothing may lead. */
export type Miss = 'stays' | 'forbidden' | 'wins';

/** A ladder on which a bank of so many steps climbs as many rungs, and nothing else moves. */
export interface StraightLadder extends SeatTurn {
  rungs: SeatStanding[];
  /** A bank that can reach the target, or null if that wins at once. */
  closingBank: BankStop | null;
  /** By stop: where it leads if it is flat, or else while it is barred. */
  misses: Miss[];
  /** By stop and then by rung: the first row that it banks, or 1 if it is flat. */
  banksFrom: Int32Array[];
  /** By rung: the row that stands for every higher stake. */
  top: Int32Array;
}

/** Asks the rules of the match about each stop of each rung once. Null where an answer is not that of a straight ladder. */
export function straightLadderOf(game: Game, seat: number): StraightLadder | null {
  const { step } = game;
  const rungOf = (standing: SeatStanding): SeatStanding => essentialSeat(game.seats[seat]!, standing, step);
  const rungs = firstRungs(game, seat).map(rungOf);
  const keys = rungs.map(seatKey);
  const standings = rungs.map((rung) => farBehind(game, seat, rung));
  const isAt = (after: Standing, rung: number): boolean =>
    goesOn(after) && seatKey(rungOf(after.seats[seat]!)) === keys[rung];
  const turn = turnAt(game, standings[0]!);
  const { stops, flat } = turn.part;
  const top = new Int32Array(standings.map((at) => Math.max(1, turn.climb.furthest(Math.ceil(enoughAt(at) / step)))));

  function missAt(rung: number, stop: Stop): Miss | null {
    const after = afterStop(barredAt(standings[rung]!), stop, 0);
    if (!after) return 'forbidden';
    return isWonBy(after, seat) ? 'wins' : isAt(after, rung) ? 'stays' : null;
  }

  /** Or 0, where that bank leads off the straight. */
  function firstBankAt(rung: number, stop: Stop): number {
    const standing = standings[rung]!;
    let row = stop.kind === 'bank' ? Math.max(1, Math.ceil(banksFreely(standing, stop)[0] / step)) : Infinity;
    if (row > rungs.length) return 0;
    while (row > 1 && outcomeOf(standing, stop, (row - 1) * step) === 'bank') row--;
    const isStraight = rung + row >= rungs.length || isAt(afterStop(standing, stop, row * step)!, rung + row);
    return isStraight ? Math.min(row, top[rung]!) : 0;
  }

  const misses = stops.map((stop) => missAt(0, stop));
  const banksFrom = stops.map(() => new Int32Array(rungs.length));
  for (let rung = 0; rung < rungs.length; rung++) {
    for (let at = 0; at < stops.length; at++) {
      const row = (banksFrom[at]![rung] = flat[at] ? 1 : firstBankAt(rung, stops[at]!));
      if (row === 0 || misses[at] === null || missAt(rung, stops[at]!) !== misses[at]) return null;
    }
  }

  const bank = stops[flat.indexOf(false)];
  if (bank?.kind !== 'bank') return null;
  const wins = isWonBy(afterStop(standings[0]!, bank, rungs.length * step)!, seat);
  return { ...turn, rungs, closingBank: wins ? null : bank, misses: misses as Miss[], banksFrom, top };
}
