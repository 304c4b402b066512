import { otherSide, type Side } from '../game';
import { LANES } from '../kernel/layout';
import { indexAfterFarkle, indexAt, indexOf, type Position } from '../positions';
import type { Batch } from './batch';
import type { Job } from './job';

/**
 * With a penalty, a Farkle raises a count, so the higher counts come first. Only the penalty itself leads to a position
 * of the sweep before. The function returns the largest change that it made.
 */
export function pairSweeper({ model: { game }, wins }: Job, batch: Batch): (isFirstSweep: boolean) => number {
  /** A position already solved that is like the one after the penalty: the other player gains what this one loses. */
  function indexLikePenalty({ seat, mine, theirs, theirFarkles }: Position): number {
    const other = otherSide(seat);
    if (theirs === game.rungs[other] - 1) {
      return indexAt(game, other, theirs, Math.min(mine + 1, game.rungs[seat] - 1), theirFarkles, 0);
    }
    const gain = Math.max(1, Math.min(mine, (game.penalty?.points ?? 0) / game.unit));
    return indexAt(game, other, Math.min(theirs + gain, game.rungs[other] - 1), mine, theirFarkles, 0);
  }

  function play(seat: Side, myFarkles: number, theirFarkles: number, isFirstSweep: boolean): number {
    const unseen = isFirstSweep && myFarkles === game.counts - 1;
    const positions = batch.positions[seat];
    const turns = batch.turns[seat];
    for (let lane = 0; lane < LANES; lane++) {
      const position = positions[lane]!;
      position.myFarkles = myFarkles;
      position.theirFarkles = theirFarkles;
      turns.farkle[lane] = 1 - wins[unseen ? indexLikePenalty(position) : indexAfterFarkle(game, position)]!;
    }
    batch.load(seat);
    turns.run();
    let change = 0;
    for (let lane = 0; lane < LANES; lane++) {
      const index = indexOf(game, positions[lane]!);
      change = Math.max(change, Math.abs(turns.wins[lane]! - wins[index]!));
      wins[index] = turns.wins[lane]!;
    }
    return change;
  }

  return (isFirstSweep) => {
    let change = 0;
    for (let first = game.counts - 1; first >= 0; first--) {
      for (let second = game.counts - 1; second >= 0; second--) {
        change = Math.max(change, play(0, first, second, isFirstSweep), play(1, second, first, isFirstSweep));
      }
    }
    return change;
  };
}
