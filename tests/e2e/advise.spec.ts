import { expect, test } from './fixture';
import { cli, json } from './support/cli';

const TABLE = '--rules tavern-badges --target 1000';

interface Advice {
  choices: { move: string; win: number }[];
  warning?: string;
}

test('advise ranks a badge among the moves, in the words and with the figures of the referee', ({ folder }) => {
  const badges = `${TABLE} --badge tin-resurrection --badge tin-doppelganger`;
  const { choices }: Advice = json(folder, `advise ${badges} --scores 0,0 --seat 1 --turn 500 --throw 23`);
  expect(choices.map(({ move }) => move)).toEqual(['rethrow ab', 'pass']);
  const lines = cli(folder, `referee ${badges} --advise --json`, 'throw 444123\nkeep abcd roll\nthrow 23\n').stdout;
  expect(JSON.parse(lines.trim().split('\n').at(-1)!).advice).toEqual(
    choices.map(({ move, win }) => ({ move, win: expect.closeTo(win, 9) })),
  );

  expect(json(folder, `advise ${badges} --uses 0,1 --scores 0,0 --seat 1 --turn 500 --throw 23`).choices).toEqual([]);
  expect(cli(folder, `advise ${badges} --uses 2,1 --scores 0,0 --seat 1`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('has 1 use'),
  });
});

test('advise takes a seventh die, and an offer', ({ folder }) => {
  const seven: Advice = json(folder, `advise ${TABLE} --badge tin-might --scores 0,0 --seat 1 --throw 1123461`);
  expect([seven.choices[0], seven.warning]).toMatchObject([{ move: 'keep abg bank', win: 1 }, undefined]);
  const offer: Advice = json(
    folder,
    'advise --rules high-stakes --target 2000 --scores 900,500 --seat 2 --offer 4,900',
  );
  expect(offer.choices.map(({ move }) => move)).toEqual(['take', 'throw']);
});

test('simulate seats the badges', ({ folder }) => {
  const run =
    'simulate --rules tavern-badges --players steady,steady --matches 400 --badge none --badge gold-doppelganger';
  // Without the badge the second seat wins under half.
  expect(json(folder, run).wins[1]).toBeGreaterThan(260);
});
