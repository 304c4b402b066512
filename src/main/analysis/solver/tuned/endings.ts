import { afterStop } from '../../../game/match/endTurn';
import type { Game } from '../game';
import type { StandingSolver } from '../general/StandingSolver';
import { sharedInts } from '../sharedArrays';
import { NEGLIGIBLE } from '../turn/Climb';
import type { Ladder } from './ladder';

/** In place of a slot, where a lead is as good as safe. */
export const SAFE = -1;

/**
 * Solves what follows each of a seat's endings, against each choice of its rivals' rungs. It returns the solver's slots,
 * by line of the score table and then by ending.
 */
export function solveEndings(game: Game, ladders: readonly Ladder[], seat: number, solver: StandingSolver): Int32Array {
  const { start, step, profile } = game;
  const { endings, turns } = ladders[seat]!;
  const rivals = ladders.map((_, ahead) => (seat + ahead) % ladders.length).slice(1);
  const lines = rivals.reduce((count, rival) => count * ladders[rival]!.rungs.length, 1);
  const slots = sharedInts(lines * endings.length).fill(SAFE);
  const rising = [...endings.keys()].sort((a, b) => endings[a]!.score - endings[b]!.score);
  const likelihoods = endings.map(({ score }) =>
    Math.max(...turns.map(({ climb }) => climb.chanceOf(Math.floor((score - profile.end.target) / step)))),
  );
  for (let line = 0; line < lines && endings.length > 0; line++) {
    const seats = [...start.seats];
    rivals.reduceRight((rest, rival) => {
      const { rungs } = ladders[rival]!;
      seats[rival] = rungs[rest % rungs.length]!;
      return Math.floor(rest / rungs.length);
    }, line);
    const standing = { ...start, seats, turn: { seat } };
    for (const ending of rising) {
      const { from, stop, stake } = endings[ending]!;
      seats[seat] = from;
      const slot = (slots[line * endings.length + ending] = solver.slotOf(afterStop(standing, stop, stake)!));
      if (likelihoods[ending]! * (1 - solver.chances[slot * seats.length + seat]!) < NEGLIGIBLE) break;
    }
  }
  return slots;
}
