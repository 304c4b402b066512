import { parseProfile } from '../src/main/formats/profile';
import { replay } from '../src/main/game/match/replay';
import { correctTurn } from '../src/main/game/realDice/correct';
import { turnScoresOf } from '../src/main/game/realDice/possible';
import { scorerViewOf } from '../src/main/game/realDice/view';
import { startMatch, type MatchState } from '../src/main/game/match/state';
import { shippedProfile } from '../src/main/store/shippedProfiles';
import type { LogEntry, MatchSetup } from '../src/shared/model/match';
import { orRefuse } from '../src/shared/model/result';
import { medianMs, report } from './report';

const profile = shippedProfile('tabletop');
const names = [...'ABCDEGHIJKLM'];

// A long evening: twelve players, 40 rounds and ten corrections.
const setup: MatchSetup = { kind: 'real', profile, seats: names.map((name) => ({ name })) };
const log = Array.from({ length: 480 }, (): LogEntry => ({ type: 'total', points: 200 }));
for (let turn = 0; turn < 10; turn++) {
  log.push(orRefuse(correctTurn(orRefuse(replay(setup, log)), turn, { type: 'total', points: 50 })).amendment);
}
const played = orRefuse(replay(setup, log));
const baseline = { name: 'one replay', value: await medianMs(51, () => replay(setup, log)) };
report({
  name: "The keypad's view, 480 turns",
  value: await medianMs(21, () => scorerViewOf({ id: 'bench', startedAt: 0, setup, log }, played)),
  unit: 'ms',
  baseline,
});
report({
  name: 'Correcting the first of 480 turns',
  value: await medianMs(21, () => correctTurn(played, 0, { type: 'total', points: 0 })),
  unit: 'ms',
  baseline,
});

// Odd values on every face give a turn about as many different scores as it can have.
const odd = (count: number, from: number): Record<number, number> =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [index + 1, from + 37 * index ** 3]));
const oddRules = {
  format: 1,
  name: 'Odd',
  scoring: { singles: odd(6, 101), triples: odd(6, 20_011), threePairs: 77_777, fullHouse: 54_321 },
  devilsHead: { enabled: true, dice: 3 },
};
for (const [name, rules] of [
  ['tabletop', profile],
  ['odd values', oddRules],
] as const) {
  let copies = 0;
  const fresh = (): MatchState =>
    orRefuse(startMatch({ ...setup, profile: orRefuse(parseProfile({ ...rules, name: `Copy ${++copies}` })) }));
  report({
    name: `Possible scores, once a match: ${name}`,
    value: await medianMs(3, () => turnScoresOf(fresh())),
    unit: 'ms',
    baseline,
  });
}
