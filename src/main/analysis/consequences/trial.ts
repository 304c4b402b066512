import type { MatchEvent } from '../../../shared/model/match';
import type { Profile } from '../../../shared/model/profile';
import { orRefuse } from '../../../shared/model/result';
import type { Happening, Trial } from '../../../shared/protocol/channels/editor';
import { randomThrower } from '../../game/dice/throwing';
import { apply } from '../../game/match/apply';
import { isOnBarrel, pitAt } from '../../game/match/banking';
import { mustDecide } from '../../game/match/choices';
import { isFinalRound, reachedTarget } from '../../game/match/order';
import { seatToPlay } from '../../game/match/standing';
import { startMatch, type MatchState } from '../../game/match/state';
import { seededRandom } from '../opponents/seeded';
import { throwEvent } from '../opponents/simulate';
import { steady } from '../opponents/steady';
import { decisionOf } from '../turn/legalMoves';

const MATCHES = 200;
const FEWEST_MATCHES = 10;
const MOST_MOVES = 80_000;

/** How often the rules of the match come into play between two steady players. Null if matches are too long to try. */
export function trialOf(profile: Profile, timeIsUp: () => boolean = () => false): Trial | null {
  const start = orRefuse(startMatch({ kind: 'virtual', profile, seats: [{ name: 'First' }, { name: 'Second' }] }));
  const thrower = randomThrower(seededRandom(1));
  const trial: Trial = { matches: 0, counts: {} };
  let seen: Happening[] = [];
  for (let moves = 0, state = start; moves < MOST_MOVES && trial.matches < MATCHES; moves++) {
    const event = mustDecide(state) ? decisionOf(steady(state)) : throwEvent(state, thrower);
    const after = orRefuse(apply(state, event));
    seen.push(...happenings(state, event, after));
    state = after;
    if (state.stage !== 'over') continue;
    for (const happening of seen) trial.counts[happening] = (trial.counts[happening] ?? 0) + 1;
    trial.matches++;
    if (trial.matches >= FEWEST_MATCHES && timeIsUp()) break;
    [state, seen] = [start, []];
  }
  return trial.matches >= FEWEST_MATCHES ? trial : null;
}

function happenings(before: MatchState, event: MatchEvent, after: MatchState): Happening[] {
  const { ended } = after;
  if (event.type === 'take') return ['taken'];
  if (event.type === 'change' && event.how === 'chance') return ['second-chance'];
  if (!ended) return [];
  const { score, staysOn } = seatToPlay(before);
  const lost = ended.outcome !== 'bank';
  const found: (Happening | false)[] = [
    ended.special !== undefined && 'special',
    ended.outcome === 'overshot' && 'overshot',
    staysOn === true && 'stayed-on',
    lost && Boolean(before.turn.toBeat) && 'not-beaten',
    lost && pitAt(before.profile, score) !== null && 'lost-in-pit',
    lost && isOnBarrel(before.profile, score) && 'lost-on-barrel',
    isFinalRound(before) &&
      !after.seats.some((_, seat) => reachedTarget(after, seat)) &&
      before.turn.seat > 0 &&
      'out-of-rounds',
    ...(ended.strikes ?? []).map(({ rule }) => rule),
  ];
  return found.filter((happening) => happening !== false);
}
