import { randomUUID } from 'node:crypto';
import { steady } from '../../src/main/analysis/opponents/steady';
import { seededRandom } from '../../src/main/analysis/opponents/seeded';
import { playOut } from '../../src/main/analysis/opponents/simulate';
import { startMatch } from '../../src/main/game/match/state';
import { randomThrower } from '../../src/main/game/dice/throwing';
import type { History, PlayedMatch } from '../../src/main/store/history/history';
import { replayOf } from '../../src/main/store/history/load';
import { packMatch, type PackedMatch } from '../../src/main/store/history/pack';
import { inBatches, insertMatches } from '../../src/main/store/history/save';
import { shippedProfile } from '../../src/main/store/shippedProfiles';
import type { MatchEvent, MatchSetup } from '../../src/shared/model/match';
import { orRefuse } from '../../src/shared/model/result';

const NAMES = 'Ann Ben Cat Dev Eli Flo Gus Hal Ida Jo Kit Lou'.split(' ');
const DISTINCT_LOGS = 500;
const HALF_AN_HOUR = 1_800_000;

export const setup: MatchSetup = {
  kind: 'virtual',
  profile: shippedProfile('tavern'),
  seats: [{ name: 'Ann' }, { name: 'Ben' }],
};

export function simulated(count: number): PlayedMatch[] {
  const start = orRefuse(startMatch(setup));
  const thrower = randomThrower(seededRandom(1));
  return Array.from({ length: count }, () => {
    const log: MatchEvent[] = [];
    playOut(start, [steady, steady], thrower, log);
    const record = { id: randomUUID(), startedAt: Date.now(), setup, log };
    return { record, played: replayOf(record) };
  });
}

/** Tavern matches between any two of twelve people. One in fifty has a note, and only the oldest has "lighthouse". */
export function fill(history: History, count: number): void {
  const originals = simulated(DISTINCT_LOGS).map(({ record, played }) => packMatch(record, played));
  const random = seededRandom(2);

  function* copies(): Generator<PackedMatch> {
    for (let index = 0; index < count; index++) {
      const original = originals[index % DISTINCT_LOGS] as PackedMatch;
      const free = [...NAMES];
      yield {
        ...original,
        id: randomUUID(),
        startedAt: Date.UTC(2020, 0) + index * HALF_AN_HOUR,
        note: index === 0 ? 'At the lighthouse' : index % 50 === 0 ? `A close evening, number ${index}` : '',
        seats: original.seats.map((seat) => ({ ...seat, setup: { name: free.splice(random(free.length), 1).join() } })),
      };
    }
  }
  history.use((connection) => inBatches(copies(), (batch) => insertMatches(connection, batch)));
}
