import { Refusal, type Problem } from '../../../shared/model/result';
import { counted, formatPoints } from '../../../shared/text/words';

export const OUT_OF_REACH = 'out-of-reach';

export const LONG_SOLVE = 'long-solve';

/** No figure that may be further than this from the truth is called exact. */
export const TOLERANCE = 1e-6;

export function outOfReach(reason: string): Refusal {
  return new Refusal(OUT_OF_REACH, `Perfect play cannot be worked out exactly: ${reason}.`);
}

/** A solve that is only begun when somebody asks for it. */
/** `seconds` is infinite where there is no telling. */
export function longSolve(seconds: number): Problem {
  const time = seconds < Infinity ? `about ${counted(Math.ceil(seconds / 60), 'minute')}` : 'a minute or more';
  return { code: LONG_SOLVE, message: `Working out perfect play would take ${time}.` };
}

export function tooManyPositions({ step, seats }: { step: number; seats: readonly unknown[] }): Refusal {
  const players = seats.length > 2 ? `${seats.length} players and ` : '';
  return outOfReach(`${players}scores in steps of ${formatPoints(step)} make too many positions`);
}

export function unsettled(): Refusal {
  return outOfReach('matches drag on so long that the chances do not settle');
}
