import type { Side } from '../game';
import { LANES } from '../kernel/layout';
import { indexAfterFarkle, indexOf } from '../positions';
import type { Batch } from './batch';
import { indexLikePenalty } from './guess';
import type { Job } from './job';

/**
 * With a penalty, a Farkle raises a count, so the higher counts come first. Only the penalty itself leads to a position
 * of the sweep before. The function returns the largest change that it made.
 */
export function pairSweeper({ model: { game }, wins }: Job, batch: Batch): (isFirstSweep: boolean) => number {
  function play(seat: Side, myFarkles: number, theirFarkles: number, isFirstSweep: boolean): number {
    const unseen = isFirstSweep && myFarkles === game.counts - 1;
    const positions = batch.positions[seat];
    const turns = batch.turns[seat];
    for (let lane = 0; lane < LANES; lane++) {
      const position = positions[lane]!;
      position.myFarkles = myFarkles;
      position.theirFarkles = theirFarkles;
      turns.farkle[lane] = 1 - wins[unseen ? indexLikePenalty(game, position) : indexAfterFarkle(game, position)]!;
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
