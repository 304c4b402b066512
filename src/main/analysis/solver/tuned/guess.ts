import { otherSide, type Game } from '../game';
import { indexAt, indexOf, widthOf, type Position } from '../positions';

/** A position's chance, were the table to bend here as it does one rung higher for both players. */
export function guessWin(game: Game, wins: Float64Array, position: Position): number {
  const myRoom = game.rungs[position.seat] - position.mine - 1;
  const theirRoom = game.rungs[otherSide(position.seat)] - position.theirs - 1;
  const width = widthOf(game);
  const here = indexOf(game, position);
  if (myRoom === 0) return theirRoom === 0 ? 0.5 : wins[here + 1]!;
  if (theirRoom === 0) return wins[here + width]!;
  const above = here + width + 1;
  const bend = myRoom > 1 && theirRoom > 1 ? wins[above]! - flatAt(wins, above, width) : 0;
  return flatAt(wins, here, width) + bend;
}

function flatAt(wins: Float64Array, index: number, width: number): number {
  return wins[index + width]! + wins[index + 1]! - wins[index + width + 1]!;
}

/**
 * For the first sweep: a position already solved that is like the one after this seat's penalty. The other player
 * gains what this one would lose.
 */
export function indexLikePenalty(game: Game, { seat, mine, theirs, theirFarkles }: Position): number {
  const other = otherSide(seat);
  const top = game.rungs[other] - 1;
  if (theirs === top) return indexAt(game, other, top, Math.min(mine + 1, game.rungs[seat] - 1), theirFarkles, 0);
  const gain = Math.max(1, Math.min(mine, (game.penalty?.points ?? 0) / game.unit));
  return indexAt(game, other, Math.min(theirs + gain, top), mine, theirFarkles, 0);
}
