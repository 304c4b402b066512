import type { MatchPlan } from '../../../shared/protocol/channels/match';
import type { MatchSetup } from '../../../shared/model/match';
import { nameKey } from '../../../shared/text/names';
import { fail, type Result } from '../../../shared/model/result';
import { withSecretsDrawn } from '../dice/secrets';
import type { RandomSource } from '../dice/throwing';
import { contradictionsOf } from '../rules/contradictions';
import type { MatchState } from './state';

export function setupFrom(
  { kind, profile, seats, target, randomFirst, series }: MatchPlan,
  random: RandomSource,
): Result<MatchSetup> {
  if (kind === 'real' && seats.some((seat) => seat.opponent))
    return fail('real-dice', 'The computer cannot throw real dice.');
  if (series && seats.length < 2) return fail('too-few', 'A series needs two players or more.');
  const twin = seats.find(({ name }, seat) => seats.findIndex((other) => nameKey(other.name) === nameKey(name)) < seat);
  if (twin) return fail('same-name', `Two players are called ${twin.name}. Give one of them another name.`);
  const setup = { kind, profile: { ...profile, end: { ...profile.end, target: target ?? profile.end.target } }, seats };
  const [contradiction] = contradictionsOf(setup.profile);
  if (contradiction) return fail('contradiction', `${contradiction.path.join('.')} ${contradiction.message}`);
  return withSecretsDrawn(randomFirst ? withFirstSeat(setup, random(seats.length)) : setup, random);
}

/** The next seat throws first, unless someone has a head start: that was given for this order. */
export function rematchOf(setup: MatchSetup, latecomers: readonly string[]): MatchSetup {
  const table = { ...setup, seats: [...setup.seats, ...latecomers.map((name) => ({ name }))] };
  return setup.seats.some(({ headStart }) => headStart) ? table : withFirstSeat(table, 1);
}

/**
 * In a series the next seat always throws first, and a head start stays with its player. With real dice, those who
 * joined the last match play on and those who left it do not, as long as two remain.
 */
export function nextInSeries(setup: MatchSetup, { seats }: MatchState): MatchSetup {
  const table = seats.map(({ setup: { name }, resigned }, seat) => ({ seat: setup.seats[seat] ?? { name }, resigned }));
  const turned = [...table.slice(1), ...table.slice(0, 1)];
  const staying = turned.filter(({ resigned }) => !resigned);
  return { ...setup, seats: (setup.kind === 'real' && staying.length > 1 ? staying : turned).map(({ seat }) => seat) };
}

/** The same table, with another seat throwing first. */
function withFirstSeat(setup: MatchSetup, first: number): MatchSetup {
  return { ...setup, seats: [...setup.seats.slice(first), ...setup.seats.slice(0, first)] };
}
