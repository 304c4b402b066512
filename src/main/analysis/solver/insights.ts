import type { FairStart } from '../../../shared/protocol/channels/perfectPlay';
import { fullHand } from '../../game/dice/hand';
import { afterStop } from '../../game/match/endTurn';
import type { Standing } from '../../game/match/standing';
import { phaseIndex } from '../../game/turn/graph';
import type { Landing } from '../../game/turn/phase';
import { firstPhase, landingAfter } from '../../game/turn/rules';
import { fairStartOf } from '../judge/fairStart';
import { isOpenBank, turnAt } from './game';
import { TOLERANCE } from './limits';
import { chancesAt, type Solution } from './solution';
import { TurnChances } from './TurnChances';

/** The map leaves out a stake that goes so far past the target only this seldom. */
const UNHEARD_OF = 1e-4;

export interface BankMap {
  /** The scores along both sides of the grid, rising from 0. */
  scores: number[];
  /** `from[dice left - 1][mine][theirs]`: the least stake at which to bank. Null if it is best to play on for the win. */
  from: (number | null)[][][];
}

/** The start of the match, with these head starts and this seat to play. */
export function startWith({ game: { start } }: Solution, headStarts: readonly number[], seat: number = 0): Standing {
  const seats = start.seats.map((own, at) => ({ ...own, score: own.score + (headStarts[at] ?? 0) }));
  return { ...start, seats, turn: { seat } };
}

/** Between perfect players who start level. A shared win is split. */
export function firstPlayerWins(solution: Solution): number {
  return chancesAt(solution, solution.game.start)[0]!;
}

export function fairStartIn(solution: Solution): FairStart {
  const { start, step } = solution.game;
  const exact = solution.movement < TOLERANCE;
  return { exact, ...fairStartOf(start, step, (standing) => chancesAt(solution, standing)) };
}

/**
 * When the first seat should bank, on a grid of at most `steps` scores a side, with no Farkles in a row. The last entry
 * of `from` is for the full set, which is hot dice. Of unlike dice, those left are taken to be the first of the set.
 */
export function bankMap(solution: Solution, steps: number = 10): BankMap {
  const { step, profile } = solution.game;
  const gap = Math.ceil(profile.end.target / steps / step) * step;
  const scores = Array.from({ length: Math.ceil(profile.end.target / gap) }, (_, index) => index * gap);
  const turns = new TurnChances(solution);
  const landings = Array.from({ length: profile.dice }, (_, index) => landingWith(solution, index + 1));
  const cells = scores.map((mine) =>
    scores.map((theirs) => landings.map((at) => leastToBank(solution, turns, startWith(solution, [mine, theirs]), at))),
  );
  return { scores, from: landings.map((_, index) => cells.map((row) => row.map((cell) => cell[index] ?? null))) };
}

/** Where a plain keep leaves the turn with so many dice. */
function landingWith({ game }: Solution, dice: number): Landing {
  const rules = game.seats[0]!;
  const nothing = { tally: 0, size: 0, points: 0, combinations: [] };
  return landingAfter(rules, firstPhase(rules), nothing, dice === game.profile.dice ? 0 : fullHand(dice));
}

function leastToBank(
  solution: Solution,
  turns: TurnChances,
  standing: Standing,
  { next, stop }: Landing,
): number | null {
  const { game } = solution;
  const { climb } = turnAt(game, standing);
  const needed = Math.ceil(game.profile.end.target / game.step);
  for (let row = 1; stop && isOpenBank(stop) && (row <= needed || climb.chanceOf(row - needed) > UNHEARD_OF); row++) {
    const stake = row * game.step;
    const after = afterStop(standing, stop, stake);
    if (after?.ended.outcome !== 'bank') continue;
    const banking = chancesAt(solution, after)[0]!;
    if (!next || phaseIndex(game.graphs[0]!, next) < 0) return stake;
    if (banking > 1 - 1e-9 && after.stage !== 'open') return null;
    if (banking >= turns.onThrow(standing, next, stake)[0]!) return stake;
  }
  return null;
}
