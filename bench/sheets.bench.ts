import { parse } from 'csv-parse/sync';
import { readSheet } from '../src/main/formats/sheet/read';
import { shippedProfile } from '../src/main/store/shippedProfiles';
import { orRefuse } from '../src/shared/model/result';
import { MAX_SHEET_BYTES } from '../src/shared/model/sheet';
import { medianMs, report } from './report';

const profile = shippedProfile('tabletop');
/** Far enough that no sheet here ends before its last row. */
const target = 1_000_000;
const names = ['Ann', 'Ben', 'Cat', 'Dan'];
const USUAL_ROUNDS = 20;

const pointsOf = (round: number, seat: number): number =>
  [0, 300, 150, 0, 500, 50, 250][(3 * round + seat * seat) % 7] ?? 0;

/** Each player's turn and running total in each round. */
function rounds(count: number): number[][][] {
  const totals = names.map(() => 0);
  return Array.from({ length: count }, (_, round) =>
    names.map((_, seat) => [pointsOf(round, seat), (totals[seat] = (totals[seat] ?? 0) + pointsOf(round, seat))]),
  );
}

const across = (count: number): unknown[][] => [
  ['Round', ...names],
  ...rounds(count).map((row, at) => [at + 1, ...row.map(([points]) => points)]),
];

const LAYOUTS: Record<string, (count: number) => unknown[][]> = {
  across,
  'with totals': (count) => [
    ['Round', ...names.flatMap((name) => [name, 'Total'])],
    ...rounds(count).map((row, at) => [at + 1, ...row.flat()]),
  ],
  down: (count) => ['', ...names].map((_, column) => across(count).map((row) => row[column])),
  'a row a turn': (count) => [
    ['Player', 'Score', 'Total'],
    ...rounds(count).flatMap((row) => row.map((turn, seat) => [names[seat], ...turn])),
  ],
  'many games': (count) => Array.from({ length: count / USUAL_ROUNDS }, () => [...across(USUAL_ROUNDS), []]).flat(),
};

for (const [name, layOut] of Object.entries(LAYOUTS)) {
  const timeOf = async (count: number): Promise<number> => {
    const text = layOut(count).join('\n');
    const read = (): unknown => orRefuse(readSheet(text, profile, { target, game: 1 }));
    await medianMs(3, read);
    return medianMs(7, read);
  };
  const [largest, large, usual] = [
    await timeOf(100 * USUAL_ROUNDS),
    await timeOf(10 * USUAL_ROUNDS),
    await timeOf(USUAL_ROUNDS),
  ];
  const goal = { atMost: 13 };
  report({
    name: `A sheet of 200 rounds, ${name}`,
    value: large,
    unit: 'ms',
    baseline: { name: '20 rounds', value: usual },
    goal,
  });
  report({
    name: `A sheet of 2,000 rounds, ${name}`,
    value: largest,
    unit: 'ms',
    baseline: { name: '200 rounds', value: large },
    goal,
  });
}

const filledWith = (row: string): string => `${names.join()}\n${row.repeat((MAX_SHEET_BYTES - 30) / row.length)}`;
const farkles = filledWith('F,F,F,F\n');
const baseline = { name: 'splitting 1 MiB', value: await medianMs(1, () => parse(farkles)) };
for (const [name, row] of Object.entries({ turns: 'F,F,F,F\n', 'empty rows': ',,\n' })) {
  const text = filledWith(row);
  report({
    name: `The largest file, 1 MiB of ${name}`,
    value: await medianMs(1, () => readSheet(text, profile)),
    unit: 'ms',
    baseline,
  });
}
