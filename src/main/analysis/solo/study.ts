import type { Habit } from '../../../shared/model/practice';
import type { Study } from '../../../shared/model/records';
import type { Review, Slip } from '../../../shared/model/review';
import { numberWord } from '../../../shared/text/words';

function inHand(count: number): string {
  return count === 0 ? 'hot dice' : `${numberWord(count)} ${count === 1 ? 'die' : 'dice'}`;
}

/** The kind of an error, in the words of the habit that it would be. */
function habitOf({ thrown, made, best, fault }: Slip): string {
  if (fault) return made.badge ? 'You spend your badge badly' : 'You miss the moment for your badge';
  if (made.decision.type === 'take') return 'You take over dice that are not worth it';
  if (made.decision.type === 'decline') return 'You turn down dice that are worth taking over';
  if (made.decision.type !== 'keep' || best.decision.type !== 'keep') return 'You misjudge a second chance';
  if (made.then !== best.then) {
    const left = inHand(thrown.length - made.dice.length);
    return made.then === 'bank' ? `You bank too early with ${left}` : `You throw on too long with ${left}`;
  }
  if (made.then === 'bank') return 'You bank less than the throw offers';
  if (made.dice.length === best.dice.length) return 'You keep the wrong dice';
  return made.dice.length > best.dice.length ? 'You keep too many dice' : 'You keep too few dice';
}

/** For each seat. */
export function studiesIn({ exact, unit, players, slips }: Review): Study[] {
  const givenAway = players.map(({ errors, conceded }) => errors - conceded);
  return players.map(({ luck, decisions, errors }, seat) => ({
    ...{ exact, unit, luck, decisions, errors },
    rivalErrors: players.length > 1 ? Math.min(...givenAway.toSpliced(seat, 1)) : null,
    slips: slips
      .filter((slip) => slip.seat === seat)
      .map((slip) => ({
        position: slip.position,
        faces: slip.thrown.map(({ face }) => face),
        loss: slip.made.loss,
        grade: slip.made.grade,
        habit: habitOf(slip),
      })),
  }));
}

/** The costliest first. Give it studies in chances alone: points do not add up with them. */
export function habitsIn(studies: readonly Study[]): Habit[] {
  const slips = studies.flatMap((study) => study.slips);
  return [...Map.groupBy(slips, ({ habit }) => habit)]
    .map(([text, alike]) => ({ text, times: alike.length, cost: alike.reduce((sum, { loss }) => sum + loss, 0) }))
    .sort((a, b) => b.cost - a.cost);
}
