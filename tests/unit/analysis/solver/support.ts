import fc from 'fast-check';
import { gameOf, keyOf, type SolverSetup } from '../../../../src/main/analysis/solver/game';
import type { Solution, Solved } from '../../../../src/main/analysis/solver/model';
import { indexAt } from '../../../../src/main/analysis/solver/positions';
import { solveTuned } from '../../../../src/main/analysis/solver/tuned/solve';
import { ORDINARY_DIE, type Die } from '../../../../src/shared/model/dice';
import { orRefuse } from '../../../../src/shared/model/result';
import { arbitraryDie } from '../../support/dice';
import { arbitraryProfile } from '../../support/profiles';
import { duel } from '../../support/referenceWins';

const known = new Map<string, Solution>();

/** Solves on this thread, once for each game. */
export function solved(setup: SolverSetup): Solution {
  const game = gameOf(setup);
  if (!known.has(keyOf(game))) known.set(keyOf(game), orRefuse(solveTuned(game)));
  return known.get(keyOf(game))!;
}

/** Small matches of two. Where the rules allow it, the first seat brings one odd die. */
export function arbitraryDuel(maxTarget: number) {
  const headStart = fc.oneof({ arbitrary: fc.constant(0), weight: 3 }, fc.constantFrom(50, 100, 150, 250));
  return fc
    .tuple(arbitraryProfile({ step: 100, maxTarget }), arbitraryDie, headStart, headStart)
    .map(([profile, odd, ...headStarts]) => {
      const set = [odd, ...Array<Die>(profile.dice - 1).fill(ORDINARY_DIE)];
      const starts = headStarts.map((points) => points % profile.end.target);
      return duel(profile, profile.loadedDice ? [set] : [], starts);
    });
}

/** Over every position. */
export function largestDifference(one: Solved, other: Solved): number {
  const { rungs, counts } = one.game;
  let largest = 0;
  for (const seat of [0, 1] as const) {
    for (let mine = 0; mine < rungs[seat]; mine++) {
      for (let theirs = 0; theirs < rungs[1 - seat]!; theirs++) {
        for (let farkles = 0; farkles < counts * counts; farkles++) {
          const winIn = ({ game, wins }: Solved) =>
            wins[indexAt(game, seat, mine, theirs, farkles % counts, Math.floor(farkles / counts))]!;
          largest = Math.max(largest, Math.abs(winIn(one) - winIn(other)));
        }
      }
    }
  }
  return largest;
}
