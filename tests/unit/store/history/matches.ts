import { seededRandom } from '../../../../src/main/analysis/opponents/seeded';
import { choicesOf } from '../../../../src/main/game/match/choices';
import { apply } from '../../../../src/main/game/match/apply';
import { replay, type Moment } from '../../../../src/main/game/match/replay';
import { seatToPlay } from '../../../../src/main/game/match/standing';
import { startMatch } from '../../../../src/main/game/match/state';
import { randomThrower, type Thrower } from '../../../../src/main/game/dice/throwing';
import type { PlayedMatch } from '../../../../src/main/store/history/history';
import { shippedProfile } from '../../../../src/main/store/shippedProfiles';
import type { LogEntry, MatchEvent, MatchSetup, SeatSetup } from '../../../../src/shared/model/match';
import { orRefuse } from '../../../../src/shared/model/result';

export const START = Date.UTC(2025, 0, 1);
export const DAY = 86_400_000;
export const tavern = shippedProfile('tavern');
export const tabletop = shippedProfile('tabletop');

export function setupOf(seats: (string | SeatSetup)[], rest: Partial<MatchSetup> = {}): MatchSetup {
  const named = seats.map((seat) => (typeof seat === 'string' ? { name: seat } : seat));
  return { kind: 'virtual', profile: tavern, seats: named, ...rest };
}

export function matchOf(id: string, setup: MatchSetup, log: LogEntry[], startedAt = START): PlayedMatch {
  return { record: { id, startedAt, setup, log }, played: orRefuse(replay(setup, log)) };
}

/** A match of real dice under the tavern's rules, to 4,000, from each turn's total. */
export function byTotals(id: string, seats: string[], totals: number[], startedAt = START): PlayedMatch {
  const log = totals.map((points): LogEntry => ({ type: 'total', points }));
  return matchOf(id, setupOf(seats, { kind: 'real' }), log, startedAt);
}

interface Playing {
  startedAt?: number;
  /** The match is left unfinished after this many events. */
  steps?: number;
  thrower?: Thrower;
}

/** Everyone takes the best-scoring keep, and banks from 300. */
export function playedMatch(seed: number, setup: MatchSetup, playing: Playing = {}): PlayedMatch {
  const { startedAt = START + seed * 1000, steps = 5000, thrower = randomThrower(seededRandom(seed)) } = playing;
  const start = orRefuse(startMatch(setup));
  const moments: Moment[] = [];
  let state = start;
  while (state.stage !== 'over' && moments.length < steps) {
    const choices = choicesOf(state);
    const choice = choices.find(({ then, stake }) => (then === 'bank') === stake >= 300) ?? choices[0];
    const event: MatchEvent = choice
      ? { type: 'keep', dice: choice.dice, then: choice.then }
      : { type: 'throw', faces: thrower(seatToPlay(state).set, state.turn.hand) };
    const after = orRefuse(apply(state, event));
    moments.push({ event, before: state, after });
    state = after;
  }
  const log = moments.map(({ event }) => event);
  return { record: { id: `match-${seed}`, startedAt, setup, log }, played: { start, moments, state } };
}
