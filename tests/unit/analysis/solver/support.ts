import fc from 'fast-check';
import { gameOf, turnAt, type Game, type SolverSetup } from '../../../../src/main/analysis/solver/game';
import { StandingSolver } from '../../../../src/main/analysis/solver/general/StandingSolver';
import { chancesAt, type Solution } from '../../../../src/main/analysis/solver/solution';
import { rulesKey } from '../../../../src/main/analysis/solver/solutions';
import { solveGame } from '../../../../src/main/analysis/solver/solve';
import type { Standing } from '../../../../src/main/game/match/standing';
import { ORDINARY_DIE, type Die } from '../../../../src/shared/model/dice';
import { arbitraryDie } from '../../support/dice';
import { arbitraryProfile } from '../../support/profiles';
import { duel } from '../../support/referenceWins';

const known = new Map<string, Solution>();

/** Solves on this thread in fine numbers, once for each game. */
export function solved(setup: SolverSetup): Solution {
  const game = gameOf(setup);
  const key = rulesKey(setup) + JSON.stringify(game.start.seats);
  if (!known.has(key)) known.set(key, solveGame(game, {}, 'fine'));
  return known.get(key)!;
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
    })
    .filter(hasShortTurns);
}

/** Each gap of a last turn is played to the furthest stake, which takes minutes where dice seldom Farkle. */
function hasShortTurns(setup: SolverSetup): boolean {
  const game = gameOf(setup);
  const climbs = game.seats.map((_, seat) => turnAt(game, { ...game.start, turn: { seat } }).climb);
  return setup.profile.end.mode === 'first-to-target' || climbs.every((climb) => climb.chanceOf(110) === 0);
}

/** Over every standing that the plain solver meets. */
export function largestDifference(tuned: Solution, game: Game): number {
  const met = new Map<string, Standing>();
  const note = (standing: Standing): null => (met.set(JSON.stringify({ ...standing, profile: null }), standing), null);
  const plain = new StandingSolver(game, { plain: true, known: note });
  plain.slotOf(game.start);
  let largest = 0;
  for (const standing of [...met.values()]) {
    const [one, other] = [chancesAt(tuned, standing), plain.chancesAt(standing)];
    largest = Math.max(largest, ...one.map((chance, seat) => Math.abs(chance - other[seat]!)));
  }
  return largest;
}

/** Over every slot of two tables. */
export function largestGap(one: Solution, other: Solution): number {
  const { chances } = other.table!;
  return one.table!.chances.reduce((most, chance, at) => Math.max(most, Math.abs(chance - chances[at]!)), 0);
}
