import { fail, type Problem } from '../../../shared/model/result';
import { formatPoints } from '../../../shared/text/words';
import type { Game } from './game';
import type { Model } from './model';
import { positionCount } from './positions';

export const OUT_OF_REACH = 'out-of-reach';

/** 64 MB of chances. */
const MOST_POSITIONS = 8_000_000;
/** Stakes times distinct hands in one turn. It bounds each thread's working memory. */
export const MOST_CELLS = 200_000;
/** Of `workOf`: a few minutes on two cores. */
export const MOST_WORK = 3e12;
const USUAL_SWEEPS = 10;

export function outOfReach(reason: string): { ok: false; error: Problem } {
  return fail(OUT_OF_REACH, `Perfect play cannot be worked out exactly: ${reason}.`);
}

export function tooFine({ unit, profile }: Game): { ok: false; error: Problem } {
  const target = formatPoints(profile.end.target);
  return outOfReach(`scores in steps of ${formatPoints(unit)} up to ${target} make too many positions`);
}

export function hasTooManyPositions(game: Game): boolean {
  return positionCount(game) > MOST_POSITIONS;
}

/** The keeps that the plain method would weigh in running each position's turn once. */
export function workOfSweep({ game, seats }: Model): number {
  const perTurn = seats.map(({ rules, last }, seat) => {
    const rows = last.reach.length;
    const meanRows = game.profile.end.mode === 'first-to-target' ? Math.min(rows, game.rungs[seat]! / 2) : rows / 2;
    return meanRows * rules.table.points.length;
  });
  return (positionCount(game) * (perTurn[0]! + perTurn[1]!)) / 2;
}

export function workOf(model: Model): number {
  return workOfSweep(model) * (model.game.penalty ? USUAL_SWEEPS : 2);
}
