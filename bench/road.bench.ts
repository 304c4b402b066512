import { KEEPERS } from '../src/main/game/road/keepers';
import type { OpponentId } from '../src/shared/model/match';
import { median, report } from './report';
import type { Sitting } from './road/sitting';
import { travelTogether } from './road/traveller';

const ROADS = Number(process.env.ROADS ?? 20);

function shareOf(sittings: readonly Sitting[], fact: keyof Sitting): string {
  return `${Math.round((100 * sittings.filter((sitting) => sitting[fact]).length) / sittings.length)}%`;
}

/** Gives the mean number of matches. */
function travelAll(style: OpponentId): number {
  const roads = travelTogether(style, ROADS);
  const lengths = roads.map(({ length }) => length).sort((a, b) => a - b);
  const mean = lengths.reduce((sum, length) => sum + length) / ROADS;
  const variance = lengths.reduce((sum, length) => sum + (length - mean) ** 2, 0) / (ROADS - 1);
  const margin = 1.96 * Math.sqrt(variance / ROADS);
  const quartiles = [lengths[Math.floor(ROADS / 4)], median(lengths), lengths[Math.floor((3 * ROADS) / 4)]];
  console.log(
    `  ${style}, ${ROADS} roads: ${mean.toFixed(1)} ± ${margin.toFixed(1)} matches, quartiles ${quartiles.join(', ')}`,
  );
  for (const [place, { table, cheats }] of KEEPERS.entries()) {
    const here = roads.flat().filter(({ index }) => index === place);
    const figures = [
      `${(here.length / ROADS).toFixed(1)} matches`,
      `${shareOf(here, 'tipped')} tipped`,
      `${shareOf(here, 'won')} won`,
      ...(cheats ? [`${shareOf(here, 'wonUnaided')} without the meter`, `${shareOf(here, 'fined')} fined`] : []),
    ];
    console.log(`    ${table.name.padEnd(10)} ${figures.join(', ')}`);
  }
  return mean;
}

const steady = travelAll('steady');
const perfect = travelAll('perfect');
for (const goal of [{ atLeast: 40 }, { atMost: 80 }]) {
  report({ name: 'steady, to the end of the road', value: steady, unit: 'matches', goal });
}
report({
  name: 'perfect, by the estimate',
  value: perfect,
  unit: 'matches',
  baseline: { name: 'steady', value: steady },
  goal: { atMost: 0.85 },
});
