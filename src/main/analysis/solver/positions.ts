import { minimumBank } from '../turn/ruleNames';
import { otherSide, scoreOf, type Game, type Side } from './game';
import { firstWhere, NEGLIGIBLE } from './lastTurn';
import type { Model } from './model';
import { BARRED } from './turnRules';

/** The start of a turn, before anyone has reached the target. Scores are rungs, and `seat` is about to throw. */
export interface Position {
  seat: Side;
  mine: number;
  theirs: number;
  myFarkles: number;
  theirFarkles: number;
}

export function widthOf({ rungs }: Game): number {
  return Math.max(rungs[0], rungs[1]);
}

export function positionCount(game: Game): number {
  return (game.mirrored ? 1 : 2) * (game.counts * widthOf(game)) ** 2;
}

/** `theirs` runs fastest, so that all the banks of one turn lie side by side. */
export function indexAt(game: Game, seat: Side, mine: number, theirs: number, myFarkles = 0, theirFarkles = 0): number {
  const width = widthOf(game);
  const table = ((game.mirrored ? 0 : seat) * game.counts + myFarkles) * game.counts + theirFarkles;
  return (table * width + mine) * width + theirs;
}

export function indexOf(game: Game, { seat, mine, theirs, myFarkles, theirFarkles }: Position): number {
  return indexAt(game, seat, mine, theirs, myFarkles, theirFarkles);
}

/** The index of the position that a Farkle hands to the other player. */
export function indexAfterFarkle(game: Game, { seat, mine, theirs, myFarkles, theirFarkles }: Position): number {
  const farkles = (myFarkles + 1) % game.counts;
  const rung = game.penalty && farkles === 0 ? Math.max(0, mine - game.penalty.points / game.unit) : mine;
  return indexAt(game, otherSide(seat), theirs, rung, theirFarkles, farkles);
}

/** The least stake that may be banked, in units. */
function leastBank(game: Game, { seat, mine }: Position): number {
  return Math.max(1, Math.ceil(minimumBank(game.profile, scoreOf(game, seat, mine)) / game.unit));
}

function pastTargetOf({ game, seats }: Model, { seat, theirs }: Position): Float64Array {
  return seats[seat].pastTarget[scoreOf(game, otherSide(seat), theirs) > 0 ? 0 : 1];
}

/** How many stakes a turn must weigh. Counting each higher one as a sure win changes its worth negligibly. */
export function rowsOf(model: Model, position: Position): number {
  const { seat, mine, theirs } = position;
  const { reach } = model.seats[seat].last;
  const enough = Math.max(model.game.rungs[seat] - mine, leastBank(model.game, position));
  const past = pastTargetOf(model, position);
  if (enough >= reach.length || past.length === 0) return Math.min(enough, reach.length);
  const settled = (row: number): boolean =>
    mine + row - theirs >= past.length || reach[row]! * (1 - past[mine + row - theirs]!) < NEGLIGIBLE;
  return firstWhere(enough, reach.length, settled);
}

/** Writes the chance of winning on banking each stake below `rows`, from `banks[at]` on and `stride` apart. */
export function fillBanks(
  model: Model,
  wins: Float64Array,
  position: Position,
  rows: number,
  banks: Float64Array,
  at: number = 0,
  stride: number = 1,
): void {
  const { game } = model;
  const { seat, mine, theirs, theirFarkles } = position;
  const next = indexAt(game, otherSide(seat), theirs, mine, theirFarkles, 0);
  const past = pastTargetOf(model, position);
  let row = 0;
  for (const end = Math.min(rows, leastBank(game, position)); row < end; row++) banks[at + row * stride] = BARRED;
  for (const end = Math.min(rows, game.rungs[seat] - mine); row < end; row++) {
    banks[at + row * stride] = 1 - wins[next + row]!;
  }
  for (const end = Math.min(rows, past.length + theirs - mine); row < end; row++) {
    banks[at + row * stride] = past[mine + row - theirs]!;
  }
  for (; row < rows; row++) banks[at + row * stride] = 1;
}
