import type { MatchEvent, MatchSetup } from '../../../shared/model/match';
import type { Puzzle } from '../../../shared/model/practice';
import type { Profile } from '../../../shared/model/profile';
import { orRefuse } from '../../../shared/model/result';
import { randomThrower } from '../../game/dice/throwing';
import { replay } from '../../game/match/replay';
import { startMatch } from '../../game/match/state';
import { viewOf } from '../../game/view/view';
import type { Judge } from '../judge/judge';
import { opponentCalled } from '../opponents';
import { seededRandom } from '../opponents/seeded';
import { playOut } from '../opponents/simulate';
import { reviewMatch } from '../review/review';

/** Sensible players, who are too careful, too bold, or blind to the scores. */
const STYLES = ['cautious', 'steady', 'reckless'] as const;
/** About eighty matches under the tavern rules. */
const EVENTS = 6000;
const KEPT = 48;

export type HardPosition = Omit<Puzzle, 'own' | 'again'>;

export function tableFor(profile: Profile, names: readonly string[] = ['You', 'Rival']): MatchSetup {
  return { kind: 'virtual', profile, seats: names.map((name) => ({ name })) };
}

/**
 * Plays seeded matches between imperfect players, and groups their errors by the throw's size and the right move. The
 * groups that cost most in all are both hard and common. Each gives its costliest position, and always the same one.
 */
export function hardPositions(profile: Profile, judge: Judge): HardPosition[] {
  const setup = tableFor(profile);
  const start = orRefuse(startMatch(setup));
  const found = [];
  for (let seed = 1, events = 0; events < EVENTS; seed++) {
    const log: MatchEvent[] = [];
    const players = [seed, seed + 1].map((turn) => opponentCalled(STYLES[turn % STYLES.length]!, judge));
    playOut(start, players, randomThrower(seededRandom(seed)), log);
    events += log.length + 1;
    const { slips, exact, unit } = reviewMatch(orRefuse(replay(setup, log)), judge);
    found.push(...slips.map((slip) => ({ seed, log, slip, exact, unit })));
  }
  const groups = Map.groupBy(
    found,
    ({ slip }) => `${slip.thrown.length} ${slip.best.decision.type} ${slip.best.faces} ${slip.best.then}`,
  );
  return [...groups.values()]
    .map((alike) => ({
      cost: alike.reduce((sum, { slip }) => sum + slip.made.loss, 0),
      ...alike.reduce((worst, other) => (other.slip.made.loss > worst.slip.made.loss ? other : worst)),
    }))
    .sort((a, b) => b.cost - a.cost)
    .slice(0, KEPT)
    .map(({ seed, log, slip, exact, unit }) => {
      const table = slip.seat === 0 ? setup : { ...setup, seats: setup.seats.toReversed() };
      const view = viewOf('practice', slip.position, orRefuse(replay(table, log.slice(0, slip.position))));
      const key = `common/${profile.name}/${seed}/${slip.position}`;
      return { key, view: { ...view, you: slip.seat, yourSeats: [slip.seat] }, slip, exact, unit };
    });
}
